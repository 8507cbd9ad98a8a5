package dev.tilework.ui.snake;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import dev.tilework.snake.SnakeGame;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.ui.theme.Styles;
import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.Group;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.SVGPath;
import javafx.scene.transform.Scale;
import org.jspecify.annotations.Nullable;

/** The field with its food, snake and crash mark, scaled to the room that it is given. */
public final class SnakeField extends Region {
    private static final double MARGIN = 5;
    private static final double CRASH_AHEAD = 0.6;
    private static final double FOOD_RADIUS = 0.36 * BodySegment.CELL;

    private final Rectangle ground = Styles.styled(new Rectangle(), Styles.SNAKE_GROUND);
    private final SVGPath checks = Styles.styled(new SVGPath(), Styles.SNAKE_CHECKS);
    private final Rectangle edge = Styles.styled(new Rectangle(), Styles.SNAKE_EDGE);
    private final Circle food = Styles.styled(new Circle(FOOD_RADIUS), Styles.SNAKE_FOOD);
    private final Circle swallowed = Styles.styled(new Circle(FOOD_RADIUS), Styles.SNAKE_FOOD);
    private final SVGPath crash = Styles.styled(new SVGPath(), Styles.SNAKE_CRASH);
    private final SnakeFigure snake = new SnakeFigure();
    private final Rectangle clip = new Rectangle();
    private final Scale scale = new Scale();
    private final Group drawing;
    private Size size = new Size(1, 1);

    public SnakeField() {
        Group backdrop = new Group(ground, checks, edge);
        backdrop.setCache(true);
        snake.setClip(clip);
        crash.setContent("M0-13L3-5L11-9L7-2L14 2L6 4L8 12L1 7L-5 13L-5 5L-13 5L-7-1L-12-8L-4-5Z");
        drawing = new Group(backdrop, food, swallowed, snake, crash);
        drawing.getTransforms().add(scale);
        drawing.setManaged(false);
        getChildren().add(drawing);
        setMinSize(0, 0);
    }

    public void show(SnakeStep stride) {
        SnakeGame game = stride.after();
        if (!game.size().equals(size)) {
            size = game.size();
            drawGround();
        }
        Styles.toggle(edge, Styles.WRAPS, game.options().edges() == SnakeOptions.Edges.WRAP);
        put(food, game.food());
        put(swallowed, stride.eats() ? game.head() : null);
        crash.setVisible(game.status() == SnakeGame.Status.CRASHED);
        if (crash.isVisible()) {
            crash.setTranslateX(BodySegment.centre(
                    game.head().column() + CRASH_AHEAD * game.heading().columnStep()));
            crash.setTranslateY(BodySegment.centre(
                    game.head().row() + CRASH_AHEAD * game.heading().rowStep()));
        }
        snake.show(stride);
    }

    /** Shows the step this far done, from 0 to 1. */
    public void glide(double progress) {
        snake.glide(progress);
        food.setRadius(FOOD_RADIUS * (swallowed.isVisible() ? progress : 1));
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.VERTICAL;
    }

    @Override
    protected double computePrefWidth(double height) {
        return height <= 0 ? 0 : height * span(size.columns()) / span(size.rows());
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        double exact = Math.min(getWidth() / span(size.columns()), getHeight() / span(size.rows()));
        double factor = Math.max(1, Math.floor(exact * BodySegment.CELL)) / BodySegment.CELL;
        snake.fitTo(factor * BodySegment.CELL);
        scale.setX(factor);
        scale.setY(factor);
        drawing.setLayoutX(Math.floor((getWidth() - factor * BodySegment.CELL * size.columns()) / 2));
        drawing.setLayoutY(Math.floor((getHeight() - factor * BodySegment.CELL * size.rows()) / 2));
    }

    private static double span(int cells) {
        return cells * BodySegment.CELL + 2 * MARGIN;
    }

    private static void put(Circle circle, @Nullable Cell cell) {
        circle.setVisible(cell != null);
        if (cell != null) {
            circle.setCenterX(BodySegment.centre(cell.column()));
            circle.setCenterY(BodySegment.centre(cell.row()));
        }
    }

    private void drawGround() {
        for (Rectangle whole : List.of(ground, clip, edge)) {
            whole.setWidth(size.columns() * BodySegment.CELL);
            whole.setHeight(size.rows() * BodySegment.CELL);
        }
        StringBuilder squares = new StringBuilder();
        for (int index = 0; index < size.cells(); index++) {
            Cell cell = size.cellAt(index);
            if ((cell.row() + cell.column()) % 2 == 1) {
                squares.append("M" + cell.column() * BodySegment.CELL + " " + cell.row() * BodySegment.CELL + "h"
                        + BodySegment.CELL + "v" + BodySegment.CELL + "h-" + BodySegment.CELL + "z");
            }
        }
        checks.setContent(squares.toString());
        requestLayout();
    }
}
