package dev.tilework.bench;

import dev.tilework.Events;
import dev.tilework.Games;
import dev.tilework.app.Environment;
import dev.tilework.app.GameWindow;
import dev.tilework.app.StartingGames;
import dev.tilework.app.Wiring;
import dev.tilework.cli.WindowRequest;
import dev.tilework.storage.DataFolder;
import dev.tilework.storage.Store;
import dev.tilework.ui.kit.theme.Look;
import dev.tilework.ui.shell.window.SystemDesktop;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;

/** The game's real window inside a benchmark's process. */
record BenchWindow(Stage stage, Wiring shared) {
    static BenchWindow open(Path folder) throws InterruptedException {
        Store store = Folders.open(folder);
        StartingGames opening = StartingGames.read(store, WindowRequest.plain(new DataFolder(folder)), 1, Games.NOON);
        startToolkit();
        BenchWindow window = onFxThread(() -> {
            Look.install();
            Look.loadFonts();
            Stage stage = new Stage();
            Wiring shared = new Wiring(
                    store, opening, Environment.real(Platform::runLater, new SystemDesktop(), Locale.ENGLISH));
            GameWindow.install(shared, stage);
            stage.show();
            return new BenchWindow(stage, shared);
        });
        Thread.sleep(2000);
        return window;
    }

    static void startToolkit() {
        java.util.logging.LogManager.getLogManager().reset();
        Platform.startup(() -> {});
    }

    static <T> T onFxThread(Supplier<T> task) {
        return CompletableFuture.supplyAsync(task, Platform::runLater).join();
    }

    Node find(String selector) {
        return stage.getScene().lookup(selector);
    }

    void press(KeyCode key, boolean shortcut) {
        Events.tap(stage.getScene(), key, shortcut);
    }

    /** Runs an action, and returns the time until a frame is laid out in which the condition holds. */
    double millisUntil(Runnable action, BooleanSupplier condition) {
        CompletableFuture<Double> millis = new CompletableFuture<>();
        long start = System.nanoTime();
        Runnable listener = () -> {
            if (condition.getAsBoolean()) {
                millis.complete(Samples.millisSince(start));
            }
        };
        Platform.runLater(() -> {
            stage.getScene().addPostLayoutPulseListener(listener);
            action.run();
        });
        millis.orTimeout(60, TimeUnit.SECONDS).join();
        Platform.runLater(() -> stage.getScene().removePostLayoutPulseListener(listener));
        return millis.join();
    }
}
