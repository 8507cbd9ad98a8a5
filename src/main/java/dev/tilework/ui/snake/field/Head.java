package dev.tilework.ui.snake.field;

import dev.tilework.ui.kit.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Scale;

/** A snake's head and neck. The face is drawn looking right, about the centre of its cell. */
final class Head extends Group {
    private static final Point2D LEFT_EYE = new Point2D(-2.6, -5.4);
    private static final Point2D RIGHT_EYE = new Point2D(-2.6, 5.4);
    private static final double PUPIL_TRAVEL = 1.5;
    private static final double MOUTH_SHUT_AT = 2.6 * Cells.SIDE;
    private static final double MOUTH_OPEN_AT = 1.2 * Cells.SIDE;
    private static final double TONGUE_LENGTH = 9;

    private final Line neck = Styles.styled(new Line(), "snake-neck");
    private final Node tongue = Shapes.path("snake-tongue", "M0 0H5.5L8 -1.8M5.5 0L8 1.8");
    private final Node mouth = Shapes.path("snake-mouth", "M3 -5C10.4 -6.4 10.4 6.4 3 5C4.4 2 4.4 -2 3 -5Z");
    private final Node nostrils = Shapes.path("snake-nostrils", "M6 -2.2h0.3M6 2.2h0.3");
    private final List<Eye> eyes = List.of(new Eye(LEFT_EYE), new Eye(RIGHT_EYE));
    private final Rotate facing = new Rotate();
    private final Scale squash = new Scale(1, 1, -8, 0);

    Head() {
        Node skull = Shapes.path("snake-head", "M-7 -7.3C-3 -9 9.6 -9.6 9.6 0C9.6 9.6 -3 9 -7 7.3Q-10 0 -7 -7.3Z");
        Group face = new Group(tongue, skull, nostrils, mouth);
        face.getChildren().addAll(eyes);
        face.getTransforms().addAll(facing, squash);
        neck.setStrokeWidth(2 * Track.RADIUS);
        getChildren().addAll(neck, face);
    }

    void place(Point2D centre, Point2D toNeck, double degrees) {
        Shapes.place(this, centre);
        neck.setEndX(toNeck.getX());
        neck.setEndY(toNeck.getY());
        facing.setAngle(degrees);
    }

    /** Turns the eyes to the food, and opens the mouth as it comes near in front. */
    void watch(Optional<Point2D> food) {
        Point2D seen = food.map(point -> point.subtract(getTranslateX(), getTranslateY()))
                .map(new Rotate(-facing.getAngle())::transform)
                .orElse(new Point2D(MOUTH_SHUT_AT, 0));
        eyes.forEach(eye -> eye.lookAt(seen));
        double ahead = Shapes.share(seen.normalize().getX(), 0.3, 0.8);
        double gape = ahead * Shapes.share(seen.magnitude(), MOUTH_SHUT_AT, MOUTH_OPEN_AT);
        Shapes.resize(mouth, gape);
        nostrils.setVisible(gape < 0.5);
    }

    /** Puts the tongue out, from 0 to 1. */
    void flick(double out) {
        tongue.setTranslateX(out * TONGUE_LENGTH);
        tongue.setVisible(out > 0 && !mouth.isVisible());
    }

    /** Crosses the eyes out, and flattens the face by a share of its length. */
    void daze(boolean dazed, double flattening) {
        eyes.forEach(eye -> eye.daze(dazed));
        squash.setX(1 - flattening);
        squash.setY(1 + flattening / 2);
    }

    private static final class Eye extends Group {
        private final Node pupil = Styles.styled(new Circle(2), "snake-pupil");
        private final Node cross = Shapes.path("snake-cross", "M-1.7 -1.7L1.7 1.7M-1.7 1.7L1.7 -1.7");
        private final Point2D centre;

        Eye(Point2D centre) {
            this.centre = centre;
            getChildren().addAll(Styles.styled(new Circle(4.4), "snake-eye"), pupil, cross);
            Shapes.place(this, centre);
        }

        void lookAt(Point2D point) {
            Shapes.place(pupil, point.subtract(centre).normalize().multiply(PUPIL_TRAVEL));
        }

        void daze(boolean dazed) {
            pupil.setVisible(!dazed);
            cross.setVisible(dazed);
        }
    }
}
