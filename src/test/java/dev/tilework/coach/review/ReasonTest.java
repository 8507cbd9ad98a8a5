package dev.tilework.coach.review;

import static dev.tilework.grid.Direction.LEFT;
import static dev.tilework.grid.Direction.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import org.junit.jupiter.api.Test;

class ReasonTest {
    @Test
    void saysWhenAMovePullsTheLargestTileFromItsCorner() {
        Board board = Board.parse("1024 512 64 0/16 32 8 2/4 0 4 0/2 0 0 0");

        assertThat(Reason.find(board, Rules.CLASSIC, RIGHT, LEFT)).contains(new Reason.LeavesCorner(1024));
    }
}
