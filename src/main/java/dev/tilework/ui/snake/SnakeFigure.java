package dev.tilework.ui.snake;

import static java.util.Objects.requireNonNull;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.snake.SnakeGame;
import dev.tilework.ui.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.Group;
import javafx.scene.shape.Circle;
import org.jspecify.annotations.Nullable;

/** The snake itself. A step changes two links and a frame moves only the two ends, whatever its length. */
final class SnakeFigure extends Group {
    private static final double TURN_SHARE = 0.4;
    private static final double MARGIN_SHARE = 0.12;

    /** Links are grouped by row, so that the renderer can pass over most of them at a glance. */
    private final Group rows = new Group();

    private final DoubleProperty girth = new SimpleDoubleProperty(BodySegment.CELL);
    private final Map<Cell, BodySegment> links = new HashMap<>();
    private final BodySegment neck = new BodySegment(girth);
    private final BodySegment tail = new BodySegment(girth);
    private final Group head = head();
    private final Group wrappedHead = head();
    private @Nullable SnakeStep stride;

    SnakeFigure() {
        getChildren().addAll(rows, tail, neck, head, wrappedHead);
    }

    private static Group head() {
        return new Group(
                Styles.styled(new Circle(0.47 * BodySegment.CELL), Styles.SNAKE_HEAD),
                Styles.styled(new Circle(3, -4.2, 2.1), Styles.SNAKE_EYE),
                Styles.styled(new Circle(3, 4.2, 2.1), Styles.SNAKE_EYE));
    }

    /** Keeps the body's sides on whole pixels; otherwise their soft edges add up to bumps where links overlap. */
    void fitTo(double cellPixels) {
        girth.set(BodySegment.CELL * (1 - 2 * Math.round(MARGIN_SHARE * cellPixels) / cellPixels));
    }

    void show(SnakeStep next) {
        List<Cell> body = next.after().body();
        if (stride != null && next.moves() && stride.after().equals(next.before())) {
            if (!next.eats()) {
                linkAt(next.before().tail()).setVisible(false);
            }
            linkAt(body.get(2)).span(body.get(2), body.get(1), 0, 1);
        } else {
            links.values().forEach(link -> link.setVisible(false));
            for (int index = 2; index < body.size(); index++) {
                linkAt(body.get(index)).span(body.get(index), body.get(index - 1), 0, 1);
            }
        }
        stride = next;
    }

    void glide(double progress) {
        SnakeStep shown = requireNonNull(stride);
        SnakeGame game = shown.after();
        double done = shown.moves() ? progress : 1;
        Cell from = game.body().get(1);
        Direction way = BodySegment.way(from, game.head());
        neck.span(from, game.head(), 0, done);
        if (shown.moves() && !shown.eats()) {
            tail.span(shown.before().tail(), game.tail(), done, 1);
        } else {
            tail.setVisible(false);
        }
        double was = degrees(shown.before().heading());
        double turn = Math.IEEEremainder(degrees(game.heading()) - was, 360);
        double facing = was + turn * Math.min(1, done / TURN_SHARE);
        place(head, from, way, done, facing);
        wrappedHead.setVisible(!from.next(way).equals(game.head()));
        if (wrappedHead.isVisible()) {
            place(wrappedHead, game.head(), way, done - 1, facing);
        }
    }

    private static double degrees(Direction way) {
        return Math.toDegrees(Math.atan2(way.rowStep(), way.columnStep()));
    }

    private static void place(Group face, Cell origin, Direction way, double along, double degrees) {
        face.setTranslateX(BodySegment.centre(origin.column() + along * way.columnStep()));
        face.setTranslateY(BodySegment.centre(origin.row() + along * way.rowStep()));
        face.setRotate(degrees);
    }

    private BodySegment linkAt(Cell cell) {
        return links.computeIfAbsent(cell, place -> {
            while (rows.getChildren().size() <= place.row()) {
                rows.getChildren().add(new Group());
            }
            BodySegment link = new BodySegment(girth);
            ((Group) rows.getChildren().get(place.row())).getChildren().add(link);
            return link;
        });
    }
}
