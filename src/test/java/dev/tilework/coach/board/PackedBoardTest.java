package dev.tilework.coach.board;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.MoveResult;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PackedBoardTest {
    private static final PackedBoard BOARDS = new PackedBoard();

    @Property(seed = "1", tries = 500)
    void movesAsBoardDoes(@ForAll long seed, @ForAll Direction direction) {
        Board board = Games.anyBoard(new Random(seed), Games.FOUR, 14);
        long packed = PackedBoard.pack(FlatBoard.exponents(board), Games.FOUR);
        MoveResult expected = board.move(direction);

        assertThat(BOARDS.slide(packed, direction.ordinal()))
                .isEqualTo(PackedBoard.pack(FlatBoard.exponents(expected.board()), Games.FOUR));
        assertThat(BOARDS.points(packed, direction.ordinal())).isEqualTo(expected.scoreDelta());
    }
}
