package dev.tilework.ui.kit.board;

import dev.tilework.grid.Cell;
import dev.tilework.settings.AnimationSpeed;
import dev.tilework.ui.kit.theme.Styles;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;

/** Rings that spread from a tile and fade. */
final class Flourish extends Group {
    private static final double RING_MILLIS = 620;
    private static final double WAIT_FOR_SLIDE_MILLIS = 90;
    private static final double BETWEEN_RINGS_MILLIS = 210;
    private static final double SPREAD = 0.42;

    Flourish() {
        setManaged(false);
        setMouseTransparent(true);
    }

    void play(Cell cell, int rings, BoardGeometry geometry, AnimationSpeed speed) {
        for (int number = 0; number < rings; number++) {
            Rectangle ring = Styles.styled(new Rectangle(), Styles.FLOURISH);
            ring.setVisible(false);
            Motion spreading = new Motion(speed.scale(RING_MILLIS), Motion.EASE_OUT, done -> {
                double grown = geometry.tile() * SPREAD * done / 2;
                double side = geometry.tile() + 2 * grown;
                BoardGround.place(
                        ring,
                        geometry.x(cell) - grown,
                        geometry.y(cell) - grown,
                        side,
                        side,
                        geometry.arc() + 2 * grown);
                ring.setStrokeWidth(geometry.gap() * (1 - done));
                ring.setVisible(true);
            });
            spreading.setDelay(
                    javafx.util.Duration.millis(speed.scale(WAIT_FOR_SLIDE_MILLIS + number * BETWEEN_RINGS_MILLIS)));
            spreading.setOnFinished(event -> getChildren().remove(ring));
            getChildren().add(ring);
            spreading.play();
        }
    }
}
