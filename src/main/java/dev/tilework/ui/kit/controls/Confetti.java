package dev.tilework.ui.kit.controls;

import dev.tilework.settings.AnimationSpeed;
import dev.tilework.ui.kit.board.Motion;
import dev.tilework.ui.kit.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javafx.animation.Interpolator;
import javafx.scene.Group;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** A shower of scraps in the tiles' colours. It holds nothing between showers, and takes no input. */
public final class Confetti extends Pane {
    private static final int SCRAPS = 44;
    private static final double SHOWER_MILLIS = 1900;
    private static final double SCRAP_SHARE = 0.026;
    private static final double GRAVITY = 2.3;
    private static final double FADE_FROM = 0.72;

    private @Nullable Motion shower;

    /** Its speeds are in heights of the pane for the whole shower, and its spin is in degrees. */
    private record Scrap(Rectangle shape, double across, double up, double spin) {}

    public Confetti() {
        setMouseTransparent(true);
        setMinSize(0, 0);
        setPrefSize(0, 0);
    }

    public void burst(AnimationSpeed speed) {
        if (speed == AnimationSpeed.NONE || shower != null) {
            return;
        }
        Random random = new Random();
        double side = Math.ceil(getHeight() * SCRAP_SHARE);
        List<Scrap> scraps = new ArrayList<>();
        for (int count = 0; count < SCRAPS; count++) {
            Rectangle shape = Styles.styled(new Rectangle(side, 0.6 * side), Styles.TILE_FACE);
            Group coloured = Styles.styled(new Group(shape), Styles.CONFETTI, Styles.tile(8L << (count % 9)));
            coloured.setManaged(false);
            getChildren().add(coloured);
            scraps.add(new Scrap(
                    shape, random.nextDouble(-0.62, 0.62), random.nextDouble(1.2, 2.3), random.nextDouble(-900, 900)));
        }
        shower = new Motion(
                speed.scale(SHOWER_MILLIS), Interpolator.LINEAR, time -> scraps.forEach(scrap -> place(scrap, time)));
        scraps.forEach(scrap -> place(scrap, 0));
        shower.setOnFinished(event -> {
            getChildren().clear();
            shower = null;
        });
        shower.play();
    }

    private void place(Scrap scrap, double time) {
        Rectangle shape = scrap.shape();
        double spread = 1 - Math.pow(1 - time, 3);
        shape.setTranslateX(getWidth() / 2 + getHeight() * scrap.across() * spread * 0.8);
        shape.setTranslateY(getHeight() * (0.6 - scrap.up() * time + GRAVITY * time * time * 0.72));
        shape.setRotate(scrap.spin() * time);
        shape.setOpacity(Math.min(1, (1 - time) / (1 - FADE_FROM)));
    }
}
