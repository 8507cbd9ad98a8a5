package dev.tilework.twenty48;

import static dev.tilework.grid.Direction.DOWN;
import static dev.tilework.grid.Direction.LEFT;
import static dev.tilework.grid.Direction.RIGHT;
import static dev.tilework.grid.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tilework.Games;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import java.util.Arrays;
import java.util.Random;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
    @ParameterizedTest
    @CsvSource({
        "2 2 2 2, 4 4 0 0, 8",
        "2 2 4 0, 4 4 0 0, 4",
        "0 2 2 2, 4 2 0 0, 4",
        "2 0 0 2, 4 0 0 0, 4",
        "0 4 2 4, 4 2 4 0, 0",
        "1073741824 1073741824 0 0, 2147483648 0 0 0, 2147483648"
    })
    void mergesOnceFromTheSideMovedTowards(String row, String expected, long points) {
        MoveResult result = Board.parse(row + "/0 0 0 0").move(LEFT);

        assertThat(result.board()).isEqualTo(Board.parse(expected + "/0 0 0 0"));
        assertThat(result.scoreDelta()).isEqualTo(points);
        assertThat(result.moved()).isTrue();
    }

    @Test
    void slidesColumnsOnAnOblongBoard() {
        Board board = Games.board("""
                2 . 4 .
                2 8 . .
                2 8 . 2
                """);

        assertThat(board.move(DOWN).board()).isEqualTo(Games.board("""
                . . . .
                2 . . .
                4 16 4 2
                """));
    }

    @Test
    void aFullBoardWithAMergeCanMove() {
        assertThat(Board.parse("2 4/2 8").canMove()).isTrue();
        assertThat(Board.parse("2 4/4 2").canMove()).isFalse();
        assertThat(Board.parse("2 4/4 2").move(UP).moved()).isFalse();
    }

    @Test
    void boardsOfTheSameTilesInAnotherShapeDiffer() {
        assertThat(Board.parse("2 0 0/0 0 0")).isNotEqualTo(Board.parse("2 0/0 0/0 0"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "' ';empty",
                "2 0/0 3;'''3'' in row 2, column 2'",
                "2 0/0;row 2",
                "2 0/0 -2;-2",
                "2 1/0 0;'''1'''",
                "2 2;1x2",
                "2 0 0 0 0 0 0 0 0/0 0 0 0 0 0 0 0 0;2x9",
                "2 99999999999999999999/0 0;9999",
                "/2 2;row 1"
            })
    void refusesABadBoardAndNamesTheCause(String text, String cause) {
        assertThatThrownBy(() -> Board.parse(text))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(cause);
    }

    @Property(seed = "1", tries = 300)
    void readsWhatItWrites(@ForAll long seed) {
        Board board = Games.anyBoard(seed);

        assertThat(Board.parse(board.toString())).isEqualTo(board).hasSameHashCodeAs(board);
    }

    @Property(seed = "2", tries = 300)
    void aMoveKeepsTheSumOfTheTiles(@ForAll long seed, @ForAll Direction direction) {
        Board board = Games.anyBoard(seed);

        assertThat(sum(board.move(direction).board())).isEqualTo(sum(board));
    }

    @Property(seed = "3", tries = 300)
    void theDirectionsMirrorEachOther(@ForAll long seed) {
        Board board = Games.anyBoard(seed);
        Board left = board.move(LEFT).board();

        assertThat(mirrored(board).move(RIGHT).board()).isEqualTo(mirrored(left));
        assertThat(transposed(board).move(UP).board()).isEqualTo(transposed(left));
        assertThat(transposed(mirrored(board)).move(DOWN).board()).isEqualTo(transposed(mirrored(left)));
    }

    @Property(seed = "4", tries = 300)
    void theTileMovesRebuildTheNewBoard(@ForAll long seed, @ForAll Direction direction) {
        Board board = Games.anyBoard(seed);
        MoveResult result = board.move(direction);
        Board rebuilt = Board.empty(board.size());
        for (TileMove journey : result.tileMoves()) {
            assertThat(board.valueAt(journey.from())).isEqualTo(journey.value());
            rebuilt = rebuilt.with(new Tile(journey.to(), rebuilt.valueAt(journey.to()) + journey.value()));
        }

        assertThat(rebuilt).isEqualTo(result.board());
        assertThat(result.tileMoves().stream()
                        .filter(TileMove::merges)
                        .mapToLong(journey -> 2 * journey.value())
                        .sum())
                .isEqualTo(result.scoreDelta());
    }

    @Property(seed = "5", tries = 500)
    void canMoveMeansThatSomeMoveChangesTheBoard(@ForAll long seed) {
        Board board = Games.anyBoard(new Random(seed), new Size(2, 3), 8);

        assertThat(board.canMove())
                .isEqualTo(Arrays.stream(Direction.values())
                        .anyMatch(way -> board.move(way).moved()));
    }

    private static long sum(Board board) {
        return board.tiles().stream().mapToLong(Tile::value).sum();
    }

    private static Board mirrored(Board board) {
        return rearranged(
                board, board.size(), cell -> new Cell(cell.row(), board.size().columns() - 1 - cell.column()));
    }

    private static Board transposed(Board board) {
        return rearranged(
                board,
                new Size(board.size().columns(), board.size().rows()),
                cell -> new Cell(cell.column(), cell.row()));
    }

    private static Board rearranged(Board board, Size size, UnaryOperator<Cell> place) {
        Board result = Board.empty(size);
        for (Tile tile : board.tiles()) {
            result = result.with(new Tile(place.apply(tile.cell()), tile.value()));
        }
        return result;
    }
}
