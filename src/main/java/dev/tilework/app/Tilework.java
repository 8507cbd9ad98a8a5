package dev.tilework.app;

import java.util.concurrent.CompletableFuture;
import javafx.application.Application;
import javafx.stage.Stage;

/**
 * Gives the windows their class on Linux, by which a dock matches them to the launcher's {@code StartupWMClass}.
 * JavaFX takes it from the name of the application that was launched, and has no other public way to set it.
 */
public final class Tilework extends Application {
    /** JavaFX makes the application itself, and hands it to nobody. */
    private static final CompletableFuture<Void> NAMED = new CompletableFuture<>();

    /** Call it once JavaFX has started. Windows that are shown after the result is complete have the class. */
    static CompletableFuture<Void> nameWindows() {
        if (!System.getProperty("os.name").equals("Linux")) {
            return CompletableFuture.completedFuture(null);
        }
        Thread launcher = new Thread(Tilework::launchUntilExit, "tilework-launcher");
        launcher.setDaemon(true);
        launcher.start();
        return NAMED;
    }

    private static void launchUntilExit() {
        try {
            launch(Tilework.class);
        } finally {
            NAMED.complete(null);
        }
    }

    @Override
    public void init() {
        NAMED.complete(null);
    }

    @Override
    public void start(Stage unused) {}
}
