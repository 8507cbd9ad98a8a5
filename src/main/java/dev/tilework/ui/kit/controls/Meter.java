package dev.tilework.ui.kit.controls;

import dev.tilework.ui.kit.theme.Styles;
import javafx.beans.NamedArg;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** A track that is filled by a share. */
public final class Meter extends StackPane {
    private final Region fill;

    /** The style class gives the filled part its colour. */
    public Meter(@NamedArg("colour") String colour) {
        fill = Styles.styled(new Region(), Styles.BAR, colour);
        Styles.styled(this, Styles.BAR_TRACK).getChildren().add(fill);
        show(0);
    }

    public void show(double share) {
        fill.setVisible(share > 0);
        fill.maxWidthProperty().bind(widthProperty().multiply(Math.max(0, Math.min(1, share))));
    }
}
