package dev.tilework.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Tile;
import dev.tilework.ui.kit.board.TileLabel;
import dev.tilework.ui.kit.board.TileNode;
import java.util.Comparator;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.text.Text;

/** Reads a board from where its nodes are and what they say. */
final class DrawnBoard {
    private DrawnBoard() {}

    static Board read(Node view) {
        List<Bounds> cells = view.lookupAll(".empty-cell").stream()
                .map(Node::getBoundsInParent)
                .sorted(Comparator.comparingDouble(Bounds::getMinY).thenComparingDouble(Bounds::getMinX))
                .toList();
        int columns = (int) cells.stream()
                .filter(cell -> cell.getMinY() == cells.get(0).getMinY())
                .count();
        Board board = Board.empty(new Size(cells.size() / columns, columns));
        for (Node tile : view.lookupAll(".tile")) {
            assertThat(cells).contains(tile.getBoundsInParent());
            Cell cell = board.size().cellAt(cells.indexOf(tile.getBoundsInParent()));
            long value = ((TileNode) tile).value();
            assertThat(board.valueAt(cell)).as("a second node on one cell").isZero();
            assertThat(((Text) tile.lookup(".tile-digits")).getText())
                    .isIn(String.valueOf(value), TileLabel.abbreviated(value));
            board = board.with(new Tile(cell, value));
        }
        return board;
    }
}
