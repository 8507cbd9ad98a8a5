package dev.tilework.ui.game.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RungsTest {
    @ParameterizedTest
    @CsvSource({
        "2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0, false, 32, 2048",
        "2048 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0, true, 32, 2048",
        "2048 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0, false, 64, 4096",
        "2 0 0/0 0 0/0 0 0, false, 8, 512",
        "2 0/0 0, false, 4, 16"
    })
    void theLadderEndsAtTheGoalAndMovesOnOnceThatIsPassed(String board, boolean atTheWin, long lowest, long highest) {
        assertThat(Rungs.of(Games.from(board).game(), atTheWin).tiles())
                .startsWith(lowest)
                .endsWith(highest);
    }
}
