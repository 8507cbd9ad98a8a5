package dev.tilework.ui.shell.window;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Scrolls a long page for the keyboard: to wherever the focus goes, and by a screenful on Page Up and Page Down. */
record Scrolling(ScrollPane scroller) {
    private static final double PAGE_SHARE = 0.9;

    static void listenTo(Scene scene) {
        scene.focusOwnerProperty().subscribe(owner -> {
            // A control that moved from under a pressed button would lose its click.
            for (Node node = owner == null || owner.isPressed() ? null : owner.getParent();
                    node != null;
                    node = node.getParent()) {
                if (node instanceof ScrollPane around) {
                    new Scrolling(around).reveal(owner);
                }
            }
        });
        scene.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            int pages = key.getCode() == KeyCode.PAGE_DOWN ? 1 : key.getCode() == KeyCode.PAGE_UP ? -1 : 0;
            if (pages != 0 && scene.lookup(".scroll-pane") instanceof ScrollPane shown) {
                new Scrolling(shown).turn(pages);
                key.consume();
            }
        });
    }

    private void reveal(Node node) {
        Bounds place = scroller.getContent().sceneToLocal(node.localToScene(node.getLayoutBounds()));
        double margin = place.getHeight();
        scrollTo(Math.min(place.getMinY() - margin, Math.max(top(), place.getMaxY() + margin - seen())));
    }

    private void turn(int pages) {
        scrollTo(top() + pages * PAGE_SHARE * seen());
    }

    private void scrollTo(double top) {
        if (hidden() > 0 && seen() > 0) {
            scroller.setVvalue(Math.max(0, Math.min(1, top / hidden())));
        }
    }

    private double top() {
        return scroller.getVvalue() * hidden();
    }

    private double seen() {
        return scroller.getViewportBounds().getHeight();
    }

    private double hidden() {
        return scroller.getContent().getLayoutBounds().getHeight() - seen();
    }
}
