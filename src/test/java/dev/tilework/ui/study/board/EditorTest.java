package dev.tilework.ui.study.board;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.learn.Setup;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditorTest {
    private final Editor editor = new Editor(new Setup(Rules.CLASSIC, Board.parse("8 0 0/0 0 0/0 0 0")));

    @ParameterizedTest
    @CsvSource({
        "2, 2",
        "25, 256",
        "2048, 2048",
        "1, 16",
        "10, 1024",
        "163, 16384",
        "131072, 131072",
        "24, 4",
        "0, 0",
        "7, 8",
        "02, 2"
    })
    void digitsGiveTheSmallestTileThatBeginsWithThem(String digits, long tile) {
        digits.chars().forEach(digit -> editor.type(digit - '0'));

        assertThat(board().valueAt(new Cell(0, 0))).isEqualTo(tile);
    }

    @Test
    void eachCellIsTypedAfreshAndTheCursorStopsAtTheEdge() {
        editor.type(2);
        editor.moveCursor(Direction.UP);
        editor.moveCursor(Direction.RIGHT);
        editor.type(5);

        assertThat(board()).hasToString("2 512 0/0 0 0/0 0 0");
    }

    @Test
    void aSecondClickTakesTheTileOffAgain() {
        editor.pick(64);
        editor.paint(new Cell(1, 2));
        assertThat(board()).hasToString("8 0 0/0 0 64/0 0 0");

        editor.paint(new Cell(1, 2));
        assertThat(board()).hasToString("8 0 0/0 0 0/0 0 0");
    }

    @Test
    void halvingEndsAtAnEmptyCell() {
        IntStream.range(0, 5).forEach(press -> editor.step(-1));
        assertThat(board().tiles()).isEmpty();

        editor.step(1);
        assertThat(board().topTile()).isEqualTo(2);
    }

    @Test
    void shrinkingBringsTheCursorAlongAndCanBeUndone() {
        editor.paint(new Cell(2, 2));
        editor.change(setup -> setup.resized(new Size(2, 2)));
        assertThat(editor.cursor().get()).isEqualTo(new Cell(1, 1));

        editor.undo();
        assertThat(board()).hasToString("8 0 0/0 0 0/0 0 2");
        editor.change(Setup::cleared);
        assertThat(editor.canRedo()).isFalse();
    }

    private Board board() {
        return editor.draft().get().board();
    }
}
