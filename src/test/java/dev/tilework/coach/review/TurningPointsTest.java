package dev.tilework.coach.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TurningPointsTest {
    @Test
    void anEpisodeIsToldByItsCostliestError() {
        Map<Integer, Double> shares = Map.of(100, 0.05, 104, 0.4, 110, 0.2, 300, 0.02);

        assertThat(TurningPoints.among(List.of(100, 104, 110, 300), move -> shares.getOrDefault(move, 0.0)))
                .containsExactly(104, 300);
    }

    @Test
    void slightErrorsDoNotCrowdOutAGraveOne() {
        List<Integer> errors = List.of(100, 200, 300, 400, 500);

        assertThat(TurningPoints.among(errors, move -> move == 500 ? 0.8 : move / 1e4))
                .containsExactly(500, 400, 300);
    }

    @Test
    void keepsTheFiveCostliest() {
        List<Integer> errors = List.of(100, 200, 300, 400, 500, 600, 700);

        assertThat(TurningPoints.among(errors, move -> Math.abs(move - 350))).containsExactly(700, 100, 600, 200, 500);
    }
}
