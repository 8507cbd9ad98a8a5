package dev.tilework.coach.board;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.MoveResult;
import dev.tilework.twenty48.Rules;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackedBoardTest {
    private static final PackedBoard FULL = new PackedBoard();

    @ParameterizedTest
    @CsvSource({"4x4, CLASSIC", "3x4, CLASSIC", "3x3, CASCADE", "2x4, CASCADE", "4x2, CLASSIC"})
    void movesAndScoresAsTheRulesDo(String sizeText, Rules rules) {
        Size size = Size.parse(sizeText);
        PackedBoard moves = new PackedBoard(size, rules.chainsMerges());
        Random random = new Random(1);
        for (int trial = 0; trial < 400; trial++) {
            Board board = Games.anyBoard(random, size, 12);
            Direction direction = Directions.ALL.get(trial % Directions.COUNT);
            List<MoveResult> slides = rules.slides(board, direction);
            Board slid =
                    slides.isEmpty() ? board : slides.get(slides.size() - 1).board();

            assertThat(moves.slide(pack(board), Directions.way(direction))).isEqualTo(pack(slid));
            assertThat(moves.points(pack(board), Directions.way(direction)))
                    .isEqualTo(slides.stream().mapToLong(MoveResult::scoreDelta).sum());
            assertThat(Long.bitCount(moves.emptyCells(pack(board))))
                    .isEqualTo(size.cells() - board.tiles().size());
        }
    }

    @Property(seed = "1", tries = 100)
    void aTurnedBoardMovesTheTurnedWay(@ForAll long seed, @ForAll Direction direction) {
        long board = pack(Games.anyBoard(new Random(seed), Games.FOUR, 14));
        int way = Directions.way(direction);

        assertThat(Symmetry.ALL)
                .allSatisfy(turn -> assertThat(FULL.slide(turn.board(board), turn.way(way)))
                        .isEqualTo(turn.board(FULL.slide(board, way))));
    }

    private static long pack(Board board) {
        return PackedBoard.pack(FlatBoard.exponents(board), board.size());
    }
}
