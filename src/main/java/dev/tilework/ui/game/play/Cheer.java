package dev.tilework.ui.game.play;

import dev.tilework.settings.AnimationSpeed;
import dev.tilework.ui.kit.board.Motion;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.theme.Styles;
import java.util.List;
import javafx.animation.Interpolator;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;

/** What the ladder does for a new tile and for a win. Neither touches the board, so play goes on beneath them. */
final class Cheer {
    private static final double BANNER_MILLIS = 2600;
    private static final double ENTRANCE_SHARE = 0.1;
    private static final double RIPPLE_MILLIS = 1500;
    private static final double HOP_SHARE = 0.35;

    private Cheer() {}

    /** Lays a banner in a tile's colour over the ladder for a moment. Whatever hides the ladder hides it too. */
    static void over(Ladder ladder, String words, long tile, AnimationSpeed speed) {
        Pane slot = (Pane) ladder.getParent();
        Label banner = Views.label(words, "cheer", Styles.tile(tile));
        banner.setMouseTransparent(true);
        banner.setManaged(false);
        banner.setOpacity(0);
        banner.visibleProperty().bind(ladder.visibleProperty());
        slot.getChildren().add(slot.getChildren().indexOf(ladder) + 1, banner);
        Motion passing = new Motion(speed.scale(BANNER_MILLIS), Interpolator.LINEAR, time -> {
            Bounds place = ladder.getBoundsInParent();
            double entered = Math.min(1, time / ENTRANCE_SHARE);
            banner.resizeRelocate(place.getMinX(), place.getMinY(), place.getWidth(), place.getHeight());
            banner.setOpacity(Math.min(entered, (1 - time) / ENTRANCE_SHARE));
            banner.setScaleY(1 + 0.3 * Math.sin(Math.PI * entered));
        });
        passing.setOnFinished(event -> slot.getChildren().remove(banner));
        passing.play();
    }

    /** Makes the rungs hop in turn, from the lowest to the goal. */
    static void ripple(Ladder ladder, AnimationSpeed speed) {
        List<Node> rungs = ladder.getChildren();
        new Motion(speed.scale(RIPPLE_MILLIS), Interpolator.LINEAR, time -> {
                    for (int index = 0; index < rungs.size(); index++) {
                        double start = (1 - HOP_SHARE) * index / rungs.size();
                        double hop = Math.max(0, Math.min(1, (time - start) / HOP_SHARE));
                        rungs.get(index).setTranslateY(-2 * ladder.getHeight() * hop * (1 - hop));
                    }
                })
                .play();
    }
}
