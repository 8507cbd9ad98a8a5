package dev.tilework.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlacementTest {
    private static final List<Placement> SCREENS =
            List.of(new Placement(0, 0, 1920, 1080, false), new Placement(1920, 0, 1280, 720, false));

    @Test
    void aFirstWindowOnASmallScreenIsCentredAndClearOfATaskBar() {
        assertThat(Placement.centredOn(new Placement(0, 0, 1366, 768, false))).hasToString("413 52 540 664 normal");
    }

    @Test
    void aWindowThatHasGrownToTheScreenHasNoSizeOfItsOwn() {
        assertThat(new Placement(0, 0, 1918, 1055, false).fillsOneOf(SCREENS.subList(0, 1)))
                .isTrue();
        assertThat(new Placement(0, 0, 900, 1080, false).fillsOneOf(SCREENS)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "100 100 540 760 normal, 100 100 540 760 normal",
        "2000 50 540 760 normal, 2000 0 540 720 normal",
        "9000 -4000 540 760 maximised, 1380 0 540 760 maximised",
        "-300 900 4000 760 normal, 0 320 1920 760 normal"
    })
    void aWindowNeverOpensOffScreen(String saved, String opened) {
        assertThat(Placement.parse(saved).onOneOf(SCREENS)).hasToString(opened);
    }
}
