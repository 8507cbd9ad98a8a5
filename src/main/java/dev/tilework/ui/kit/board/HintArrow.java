package dev.tilework.ui.kit.board;

import dev.tilework.grid.Direction;
import dev.tilework.ui.kit.theme.Styles;
import java.util.Optional;
import javafx.event.Event;
import javafx.scene.Group;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polyline;

/** The coach's arrow, on the edge that the tiles should move towards. */
final class HintArrow extends Group {
    private static final double DRAWN_RADIUS = 20;

    /** Most of the arrow lies on the board, clear of whatever stands beside it. */
    private static final double INSIDE_SHARE = 0.7;

    HintArrow() {
        getChildren()
                .addAll(
                        Styles.styled(new Circle(DRAWN_RADIUS), Styles.HINT_DISC),
                        Styles.styled(new Polyline(-8, 0, 8, 0, 1, -7, 8, 0, 1, 7), Styles.HINT_ARROW));
        setManaged(false);
        // A press here is no start of a drag.
        setOnMousePressed(Event::consume);
        setVisible(false);
    }

    void point(Optional<Direction> hint, BoardGeometry geometry, double radius) {
        setVisible(hint.isPresent());
        hint.ifPresent(direction -> {
            setTranslateX(geometry.left()
                    + geometry.width() / 2
                    + direction.columnStep() * (geometry.width() / 2 - INSIDE_SHARE * radius));
            setTranslateY(geometry.top()
                    + geometry.height() / 2
                    + direction.rowStep() * (geometry.height() / 2 - INSIDE_SHARE * radius));
            setScaleX(radius / DRAWN_RADIUS);
            setScaleY(radius / DRAWN_RADIUS);
            setRotate(Math.toDegrees(Math.atan2(direction.rowStep(), direction.columnStep())));
        });
    }
}
