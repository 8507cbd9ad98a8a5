package dev.tilework.ui.shell;

import dev.tilework.ui.theme.Styles;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** Keeps the focus useful: marked only for the keyboard, scrolled into view, and back on the game after a click. */
record FocusKeeper(Scene scene, BooleanSupplier inGame, Runnable focusPage) {
    void listen() {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.TAB || !inGame.getAsBoolean() || key.getCode() == KeyCode.ESCAPE) {
                mark(true);
            }
        });
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> mark(false));
        scene.addEventFilter(
                MouseEvent.MOUSE_RELEASED,
                release -> Platform.runLater(() -> {
                    if (inGame.getAsBoolean()) {
                        focusPage.run();
                    }
                }));
        scene.focusOwnerProperty().subscribe(owner -> {
            if (owner != null) {
                reveal(owner);
            }
        });
    }

    private void mark(boolean keyboard) {
        scene.getRoot().pseudoClassStateChanged(Styles.KEYBOARD, keyboard);
    }

    private static void reveal(Node node) {
        for (Parent parent = node.getParent(); parent != null; parent = parent.getParent()) {
            if (parent instanceof ScrollPane scroller) {
                Node content = scroller.getContent();
                Bounds place = content.sceneToLocal(node.localToScene(node.getLayoutBounds()));
                double seen = scroller.getViewportBounds().getHeight();
                double hidden = content.getLayoutBounds().getHeight() - seen;
                if (hidden > 0 && seen > 0) {
                    double margin = place.getHeight();
                    double top = Math.min(
                            place.getMinY() - margin,
                            Math.max(scroller.getVvalue() * hidden, place.getMaxY() + margin - seen));
                    scroller.setVvalue(Math.max(0, Math.min(1, top / hidden)));
                }
            }
        }
    }
}
