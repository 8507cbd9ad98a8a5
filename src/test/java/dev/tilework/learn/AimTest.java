package dev.tilework.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AimTest {
    private static final String HELD = "/0 0 32 64/1024 512 256 128";

    private final Aim endgame = Aim.Endgame.on(Board.parse("0 0 0 0/0 0 0 0" + HELD), 32);

    @ParameterizedTest
    @CsvSource({
        "0 0 2 0/0 16 16 0/0 0 32 64/1024 512 256 128,",
        "0 0 2 0/0 0 32 0/0 0 32 64/1024 512 256 128, MADE",
        "0 0 2 0/0 0 0 0/0 32 32 64/1024 512 256 128, MADE",
        "0 0 2 0/0 0 0 32/0 0 32 64/1024 512 256 128, MISPLACED",
        "0 0 2 0/0 0 0 0/32 64 0 0/1024 512 256 128, FORMATION_BROKEN",
        "0 0 0 0/0 0 0 0/2 4 32 64/1024 512 256 128, FORMATION_MUST_BREAK",
        "2 4 2 4/4 2 4 2/2 4 32 64/1024 512 256 128, NO_MOVES"
    })
    void anEndgameEndsAsTheSolverHasIt(String board, @Nullable Ending ending) {
        assertThat(endgame.endingAt(game(board))).isEqualTo(Optional.ofNullable(ending));
    }

    @Test
    void aTileThatWasAlreadyThereIsNotANewOne() {
        Aim aim = Aim.NewTile.on(Board.parse("512 64/32 32"), 64);

        assertThat(aim.endingAt(game("512 64/32 32"))).isEmpty();
        assertThat(aim.endingAt(game("512 64/2 64"))).contains(Ending.MADE);
        assertThat(aim.endingAt(game("512 64/2 32"))).contains(Ending.NO_MOVES);
    }

    @Test
    void pointsCountFromTheStart() {
        Game end = Game.from(Rules.CLASSIC, Board.parse("32 16/2 4"), 150, 0);

        assertThat(new Challenge(new Aim.Points(100), 61.5).tally(Ending.NO_MOVES, end))
                .isEqualTo(new Tally(1, 50, 61.5));
    }

    private static Game game(String board) {
        return Game.from(Rules.CLASSIC, Board.parse(board), 0, 0);
    }
}
