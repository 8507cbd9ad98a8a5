package dev.tilework.ui.controls;

import dev.tilework.ui.theme.Styles;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/**
 * Lays out a header, a playing field and a footer in one centred column. The field takes all the height that it can
 * use, and the column is as wide as the field, or as its minimum width in CSS.
 */
public final class GameFrame extends Pane {
    public GameFrame() {
        getStyleClass().add(Styles.GAME_FRAME);
        setMinSize(0, 0);
    }

    @Override
    protected void layoutChildren() {
        Node header = getChildren().get(0);
        Node field = getChildren().get(1);
        Node footer = getChildren().get(2);
        double room = getWidth() - snappedLeftInset() - snappedRightInset();
        double headerHeight = snapSizeY(header.prefHeight(room));
        double footerHeight = snapSizeY(footer.prefHeight(room));
        double top = snappedTopInset();
        double fieldHeight = Math.max(0, getHeight() - top - snappedBottomInset() - headerHeight - footerHeight);
        double width = Math.min(room, Math.max(footer.prefWidth(-1), field.prefWidth(fieldHeight)));
        double left = snapPositionX((getWidth() - width) / 2);
        header.resizeRelocate(left, top, width, headerHeight);
        field.resizeRelocate(left, top + headerHeight, width, fieldHeight);
        footer.resizeRelocate(left, top + headerHeight + fieldHeight, width, footerHeight);
    }
}
