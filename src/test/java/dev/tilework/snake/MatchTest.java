package dev.tilework.snake;

import static dev.tilework.grid.Direction.DOWN;
import static dev.tilework.grid.Direction.LEFT;
import static dev.tilework.grid.Direction.RIGHT;
import static dev.tilework.grid.Direction.UP;
import static dev.tilework.snake.Player.ARROWS;
import static dev.tilework.snake.Player.LETTERS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.grid.Direction;
import java.util.List;
import org.junit.jupiter.api.Test;

class MatchTest {
    @Test
    void theThirdWinTakesTheMatch() {
        Match match = Match.start(1);
        for (Player winner : List.of(ARROWS, LETTERS, LETTERS, ARROWS, ARROWS)) {
            assertThat(match.winner()).isEmpty();
            match = winner == ARROWS ? played(match.nextRound(), UP, LEFT) : played(match.nextRound(), RIGHT, DOWN);
        }

        assertThat(match.winner()).contains(ARROWS);
        assertThat(match.winsOf(LETTERS)).isEqualTo(2);
        assertThat(match.roundNumber()).isEqualTo(5);
        assertThat(match.step(UP, UP)).isEqualTo(match);
        assertThat(match.nextRound().wins()).isEmpty();
    }

    @Test
    void aDrawnRoundIsPlayedAgain() {
        Match drawn = played(Match.start(1), RIGHT, LEFT);

        assertThat(drawn.wins()).isEmpty();
        assertThat(drawn.nextRound().roundNumber()).isEqualTo(1);
    }

    private static Match played(Match start, Direction letters, Direction arrows) {
        Match match = start;
        while (!match.round().over()) {
            match = match.step(letters, arrows);
        }
        return match;
    }
}
