package dev.tilework.ui.kit.controls;

import dev.tilework.settings.AnimationSpeed;
import dev.tilework.ui.game.session.Result;
import dev.tilework.ui.kit.board.Motion;
import dev.tilework.ui.kit.theme.Styles;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The card that ends a game, or heads its review. It is gold for a win or a new best. */
public final class ResultCard extends HBox {
    private static final double ENTER_MILLIS = 420;

    private final Label caption = Views.label("", Styles.CAPTION);
    private final Label figure = Views.label("", Styles.FIGURE);
    private final Label headline = Views.fittedLabel(Styles.STRONG);
    private final Label detail = Views.fittedLabel(Styles.MUTED);

    private final VBox left = new VBox(caption, figure);
    private final VBox right = new VBox(headline, detail);

    public ResultCard() {
        getStyleClass().add(Styles.RESULT_CARD);
        left.setAlignment(Pos.CENTER_LEFT);
        left.setMinWidth(USE_PREF_SIZE);

        setHgrow(right, Priority.ALWAYS);
        right.setMinWidth(0);
        getChildren().addAll(left, right);
    }

    public void show(Result result) {
        caption.setText(result.caption());
        figure.setText(result.figure());
        headline.setText(result.headline());
        detail.setText(result.detail());
        Views.show(headline, !result.headline().isEmpty());
        Views.show(left, result.hasFigure());
        right.setAlignment(result.hasFigure() ? Pos.CENTER_RIGHT : Pos.CENTER);
        Styles.toggle(headline, Styles.NEWS, !result.hasFigure());
    }

    public void setGold(boolean gold) {
        Styles.toggle(this, Styles.GOLD, gold);
    }

    /** Rises into its place. */
    public void enter(AnimationSpeed speed) {
        if (speed != AnimationSpeed.NONE) {
            setOpacity(0);
            new Motion(speed.scale(ENTER_MILLIS), Motion.EASE_OUT, done -> {
                        setOpacity(done);
                        setTranslateY((1 - done) * getHeight() / 4);
                    })
                    .play();
        }
    }
}
