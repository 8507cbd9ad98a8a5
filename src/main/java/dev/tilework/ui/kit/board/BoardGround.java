package dev.tilework.ui.kit.board;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import dev.tilework.twenty48.Board;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.SVGPath;

/** The board under the tiles. Its cells are what a screen reader reads. */
final class BoardGround extends Group {
    private final Rectangle ground = Styles.styled(new Rectangle(), Styles.BOARD_GROUND);
    private final SVGPath lines = Styles.styled(new SVGPath(), "board-lines");
    private final List<Rectangle> cells = new ArrayList<>();

    BoardGround() {
        setManaged(false);
        setCache(true);
    }

    void arrange(BoardGeometry geometry) {
        Size size = geometry.size();
        if (cells.size() != size.cells()) {
            cells.clear();
            for (int index = 0; index < size.cells(); index++) {
                Rectangle cell = Styles.styled(new Rectangle(), Styles.EMPTY_CELL);
                cell.setAccessibleRole(AccessibleRole.TEXT);
                cells.add(cell);
            }
            getChildren().setAll(ground);
            getChildren().addAll(cells);
            getChildren().add(lines);
        }
        lines.setContent(ruling(geometry));
        place(
                ground,
                geometry.left(),
                geometry.top(),
                geometry.width(),
                geometry.height(),
                geometry.arc() + geometry.gap());
        for (int index = 0; index < size.cells(); index++) {
            Cell cell = size.cellAt(index);
            place(
                    cells.get(index),
                    geometry.x(cell),
                    geometry.y(cell),
                    geometry.tile(),
                    geometry.tile(),
                    geometry.arc());
        }
    }

    /** Lines down the middle of the gaps, which only a ruled theme draws. */
    private static String ruling(BoardGeometry geometry) {
        double inset = Math.floor(geometry.gap() / 2) + 0.5;
        double left = geometry.left() + inset;
        double top = geometry.top() + inset;
        double step = geometry.tile() + geometry.gap();
        Size size = geometry.size();
        StringBuilder path = new StringBuilder();
        for (int row = 0; row <= size.rows(); row++) {
            path.append('M')
                    .append(left)
                    .append(' ')
                    .append(top + row * step)
                    .append('h')
                    .append(size.columns() * step);
        }
        for (int column = 0; column <= size.columns(); column++) {
            path.append('M')
                    .append(left + column * step)
                    .append(' ')
                    .append(top)
                    .append('v')
                    .append(size.rows() * step);
        }
        return path.toString();
    }

    void describe(Board board, Messages messages) {
        for (int index = 0; index < cells.size(); index++) {
            Cell cell = board.size().cellAt(index);
            long value = board.valueAt(cell);
            cells.get(index)
                    .setAccessibleText(messages.get(
                            "cell",
                            cell.row() + 1,
                            cell.column() + 1,
                            value == 0 ? messages.get("emptyCell") : String.valueOf(value)));
        }
    }

    static void place(Rectangle shape, double x, double y, double width, double height, double arc) {
        shape.setX(x);
        shape.setY(y);
        shape.setWidth(width);
        shape.setHeight(height);
        shape.setArcWidth(arc);
        shape.setArcHeight(arc);
    }
}
