package dev.tilework.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import org.junit.jupiter.api.Test;

class SetupTest {
    private final Setup wide = new Setup(Rules.MEADOW, Games.board("""
            2  4  8
            . 16  .
            """), 120);

    @Test
    void rotatingTurnsTheShapeTooAndKeepsTheScore() {
        assertThat(wide.rotated()).isEqualTo(new Setup(Rules.MEADOW, Games.board("""
                 . 2
                16 4
                 . 8
                """), 120));
        assertThat(wide.rotated().rotated().rotated().rotated()).isEqualTo(wide);
    }

    @Test
    void mirroringSwapsLeftAndRight() {
        assertThat(wide.mirrored().board()).hasToString("8 4 2/0 16 0");
    }

    @Test
    void resizingKeepsTheTopLeft() {
        assertThat(wide.resized(new Size(3, 2)).board()).hasToString("2 4/0 16/0 0");
    }

    @Test
    void onlyARealChangeOfTilesDropsTheScore() {
        assertThat(wide.with(new Cell(0, 0), 2)).isEqualTo(wide);
        assertThat(wide.resized(new Size(2, 3))).isEqualTo(wide);
        assertThat(wide.with(new Cell(0, 0), 0)).isEqualTo(new Setup(Rules.MEADOW, Board.parse("0 4 8/0 16 0"), 0));
    }
}
