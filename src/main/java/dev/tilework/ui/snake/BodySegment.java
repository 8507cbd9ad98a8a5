package dev.tilework.ui.snake;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.ui.theme.Styles;
import javafx.beans.value.ObservableDoubleValue;
import javafx.scene.Group;
import javafx.scene.shape.Line;

/** A stretch of snake from one cell's centre towards the next. Across a wrapped edge it shows at both sides. */
final class BodySegment extends Group {
    /** A cell's side in the units that the field is drawn in, before it is scaled to the window. */
    static final double CELL = 20;

    private final Line leaving = Styles.styled(new Line(), Styles.SNAKE_BODY);
    private final Line arriving = Styles.styled(new Line(), Styles.SNAKE_BODY);

    BodySegment(ObservableDoubleValue girth) {
        leaving.strokeWidthProperty().bind(girth);
        arriving.strokeWidthProperty().bind(girth);
        getChildren().addAll(leaving, arriving);
    }

    static double centre(double rowOrColumn) {
        return (rowOrColumn + 0.5) * CELL;
    }

    /** Returns the way from a cell to its neighbour, which lies at the far side if the edge between them wraps. */
    static Direction way(Cell from, Cell to) {
        boolean vertical = from.column() == to.column();
        int step = vertical ? to.row() - from.row() : to.column() - from.column();
        if (step == 1 || step < -1) {
            return vertical ? Direction.DOWN : Direction.RIGHT;
        }
        return vertical ? Direction.UP : Direction.LEFT;
    }

    /** Shows the part of the way between two shares of it. */
    void span(Cell from, Cell to, double start, double end) {
        Direction way = way(from, to);
        draw(leaving, from, way, start, end);
        arriving.setVisible(!from.next(way).equals(to));
        if (arriving.isVisible()) {
            draw(arriving, to, way, start - 1, end - 1);
        }
        setVisible(true);
    }

    private static void draw(Line line, Cell origin, Direction way, double start, double end) {
        line.setStartX(centre(origin.column() + start * way.columnStep()));
        line.setStartY(centre(origin.row() + start * way.rowStep()));
        line.setEndX(centre(origin.column() + end * way.columnStep()));
        line.setEndY(centre(origin.row() + end * way.rowStep()));
    }
}
