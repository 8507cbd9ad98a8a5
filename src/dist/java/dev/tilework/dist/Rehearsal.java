package dev.tilework.dist;

import dev.tilework.Events;
import dev.tilework.Games;
import dev.tilework.Main;
import dev.tilework.storage.DataFolder;
import dev.tilework.storage.Store;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;

/** Starts the game with no display and plays a little, so that the packager learns which classes to archive. */
public final class Rehearsal {
    private static final List<KeyCode> KEYS = List.of(
            KeyCode.LEFT,
            KeyCode.DOWN,
            KeyCode.RIGHT,
            KeyCode.UP,
            KeyCode.BACK_SPACE,
            KeyCode.I,
            KeyCode.ESCAPE,
            KeyCode.F1,
            KeyCode.ESCAPE,
            KeyCode.TAB,
            KeyCode.TAB,
            KeyCode.TAB,
            KeyCode.TAB,
            KeyCode.TAB,
            KeyCode.ENTER,
            KeyCode.DOWN,
            KeyCode.ESCAPE,
            KeyCode.ESCAPE);

    private Rehearsal() {}

    public static void main(String[] args) throws Exception {
        try (Store store = Store.open(new DataFolder(Path.of(args[0]))).orElseThrow()) {
            store.games().play(store.games().draft(Games.played(1, 50)));
            store.games().list();
        }
        Thread player = new Thread(Rehearsal::play);
        player.setDaemon(true);
        player.start();
        Main.main(new String[] {"--data-dir", args[0]});
    }

    private static void play() {
        while (Window.getWindows().isEmpty()) {
            pause();
        }
        for (KeyCode key : KEYS) {
            pause();
            Platform.runLater(
                    () -> Events.tap(Window.getWindows().get(0).getScene().getFocusOwner(), key, key == KeyCode.I));
        }
        Platform.runLater(() -> Window.getWindows().get(0).hide());
    }

    private static void pause() {
        java.util.concurrent.locks.LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(300));
    }
}
