package dev.tilework.ui.snake.field;

import dev.tilework.snake.Snake;
import dev.tilework.ui.kit.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Group;

/** One field with its food and its snakes, at any moment of a step. */
final class FieldDrawing extends Group {
    private static final double PULSE = 0.06;
    private static final int STEPS_A_PULSE = 6;

    private final Apple apple = new Apple();
    private final Apple bitten = new Apple();
    private final List<SnakeFigure> figures;
    private FieldStep step;
    private int steps;

    FieldDrawing(FieldState start) {
        step = FieldStep.still(start);
        figures = start.snakes().stream().map(SnakeFigure::new).toList();
        figures.stream().skip(1).forEach(figure -> Styles.styled(figure, "rival"));
        Group snakes = new Group(figures.toArray(SnakeFigure[]::new));
        if (start.wraps()) {
            snakes.setClip(Ground.area(start.plan().size()));
        }
        getChildren().addAll(new Ground(start.plan(), start.wraps()), apple, bitten, snakes);
    }

    boolean suits(FieldState state) {
        return state.plan().equals(step.after().plan())
                && state.wraps() == step.after().wraps();
    }

    void show(FieldStep next) {
        step = next;
        steps++;
        for (int index = 0; index < figures.size(); index++) {
            Snake after = next.after().snakes().get(index);
            boolean crashed = next.after().crashed().contains(after);
            figures.get(index).show(next.before().snakes().get(index), after, crashed);
        }
    }

    /** Shows the step this far done, from 0 to 1. */
    void glide(double progress, boolean animated) {
        double pulse = animated ? 1 + PULSE * Math.sin(2 * Math.PI * (steps + progress) / STEPS_A_PULSE) : 1;
        double eaten = step.bites() ? Shapes.share(progress, 0.3, 0.9) : 1;
        apple.show(step.after().food(), pulse * eaten);
        bitten.show(step.before().food(), pulse * (1 - eaten));
        Optional<Point2D> food =
                (eaten < 1 ? step.before() : step.after()).food().map(Cells::centre);
        figures.forEach(figure -> figure.glide(progress, food));
    }
}
