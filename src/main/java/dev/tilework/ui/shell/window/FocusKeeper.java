package dev.tilework.ui.shell.window;

import dev.tilework.ui.kit.theme.Styles;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** Keeps the focus useful: marked only for the keyboard, and back on the game after a click. */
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
    }

    private void mark(boolean keyboard) {
        scene.getRoot().pseudoClassStateChanged(Styles.KEYBOARD, keyboard);
    }
}
