package dev.tilework.coach.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class LearnerTest {
    @Test
    void learnsAndWritesWhatTheCoachReads() throws IOException {
        Learner learner = new Learner();
        Practice practice = new Practice(learner, 1);
        double early = practice.train(20_000, true).getAverage();
        assertThat(practice.train(300_000, true).getAverage()).isGreaterThan(1.3 * early);

        int[] picked = new int[Tuples.FEATURES];
        learner.separateStages();
        learner.learn(0xD23, 50_000, picked);
        Network network = Network.EMPTY;
        for (int stage = 0; stage < Tuples.STAGES; stage++) {
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            learner.write(stage, file);
            network = network.withNextStage(new ByteArrayInputStream(file.toByteArray()));
        }
        for (long board : List.of(0x123L, 0xD23L, 0xE23L)) {
            assertThat((float) network.value(board, picked))
                    .isCloseTo(learner.value(board, picked), within(Tuples.FEATURES * Network.POINTS_PER_UNIT / 2f));
        }
    }
}
