package dev.tilework.ui.snake.field;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.snake.Snake;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;

/** One snake, gliding through its latest step or reeling from its crash. */
final class SnakeFigure extends Group {
    private static final double TURN_SHARE = 0.6;
    private static final int STEPS_BETWEEN_FLICKS = 19;
    private static final double IMPACT_SHARE = 0.14;
    private static final double LUNGE = 5;

    private final Body body = new Body();
    private final Head head = new Head();

    /** Comes in at the far side while the head leaves by an edge that wraps. Most snakes never need it styled. */
    private final Head wrappedHead = new Head();

    private final Node burst = Shapes.path(
            "snake-burst",
            "M0-9L2.2-3.6L7.6-6.2L4.8-1.3L9.6 1.4L4.2 2.8L5.5 8.3L0.7 4.8L-3.4 9L-3.4 3.4L-9 3.4L-4.8-0.7L-8.3-5.5L-2.8-3.5Z");
    private Snake snake;
    private Track track;
    private Direction facedBefore;
    private boolean moves;
    private boolean crashed;
    private int steps;

    SnakeFigure(Snake start) {
        snake = start;
        track = Track.resting(start);
        facedBefore = start.heading();
        body.lay(track);
        getChildren().addAll(body, burst, head);
    }

    void show(Snake before, Snake after, boolean hasCrashed) {
        if (snake.equals(before)) {
            body.glide(track, 1);
        } else {
            track = Track.resting(before);
            body.lay(track);
        }
        moves = !after.head().equals(before.head());
        if (moves) {
            track = track.then(after);
            steps++;
        }
        snake = after;
        facedBefore = before.heading();
        crashed = hasCrashed;
    }

    /** Shows the step this far done, from 0 to 1. */
    void glide(double progress, Optional<Point2D> food) {
        double done = moves ? progress : 1;
        body.glide(track, done);
        Cell from = snake.body().get(1);
        Direction way = Cells.way(from, snake.head());
        Point2D stride = Cells.along(way).multiply(Cells.SIDE);
        Point2D centre = Cells.centre(from).add(stride.multiply(done));
        Point2D wrap = Cells.centre(snake.head()).subtract(Cells.centre(from).add(stride));
        double jolt = crashed ? jolt(progress) : 0;
        Point2D ahead = Cells.along(snake.heading());
        Point2D face = centre.add(ahead.multiply(LUNGE * jolt));
        Point2D toNeck = track.point(track.neck(done)).subtract(face);
        head.place(face, toNeck, facing(progress));
        pose(head, progress, jolt, food);
        wrappedHead.setVisible(!from.next(way).equals(snake.head()));
        if (wrappedHead.isVisible()) {
            if (wrappedHead.getParent() == null) {
                getChildren().add(wrappedHead);
            }
            wrappedHead.place(face.add(wrap), toNeck, facing(progress));
            pose(wrappedHead, progress, jolt, food);
        }
        Shapes.resize(burst, crashed ? Shapes.share(progress, IMPACT_SHARE / 2, IMPACT_SHARE) * (1 + jolt / 2) : 0);
        if (crashed) {
            Shapes.place(burst, Cells.centre(snake.head()).add(ahead.multiply(Cells.SIDE / 2.0)));
        }
    }

    private void pose(Head shown, double progress, double jolt, Optional<Point2D> food) {
        shown.watch(crashed ? Optional.empty() : food);
        shown.flick(moves && steps % STEPS_BETWEEN_FLICKS < 2 ? flick(steps % STEPS_BETWEEN_FLICKS + progress) : 0);
        shown.daze(crashed && progress >= IMPACT_SHARE, crashed ? 0.12 + 0.2 * jolt : 0);
    }

    private double facing(double progress) {
        double was = Cells.degrees(facedBefore);
        double turn = Math.IEEEremainder(Cells.degrees(snake.heading()) - was, 360);
        double left = 1 - Shapes.share(progress, 0, crashed ? IMPACT_SHARE : TURN_SHARE);
        return was + turn * (1 - left * left);
    }

    /** Out and in again over two steps. */
    private static double flick(double stepsDone) {
        return Math.min(1, 2 - 2 * Math.abs(stepsDone - 1));
    }

    /** Rises to 1 at the impact, and rings out to 0. */
    private static double jolt(double progress) {
        double after = Shapes.share(progress, IMPACT_SHARE, 1);
        return Shapes.share(progress, 0, IMPACT_SHARE) * (1 - after) * (1 - after) * Math.cos(3 * Math.PI * after);
    }
}
