package dev.tilework.coach.board;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.MoveResult;
import dev.tilework.twenty48.Rules;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FlatBoardTest {
    @Property(seed = "2", tries = 500)
    void movesAsTheRulesDo(@ForAll long seed, @ForAll Direction direction, @ForAll Rules rules) {
        Board board = Games.anyBoard(seed);
        List<MoveResult> slides = rules.slides(board, direction);
        byte[] moved = new byte[board.size().cells()];

        assertThat(new FlatBoard(board.size(), rules).move(FlatBoard.exponents(board), direction.ordinal(), moved))
                .isEqualTo(!slides.isEmpty());
        assertThat(moved)
                .isEqualTo(FlatBoard.exponents(
                        slides.isEmpty() ? board : slides.get(slides.size() - 1).board()));
    }
}
