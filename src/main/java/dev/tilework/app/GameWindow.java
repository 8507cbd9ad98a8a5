package dev.tilework.app;

import dev.tilework.cli.Cli;
import dev.tilework.cli.WindowRequest;
import dev.tilework.problem.Problem;
import dev.tilework.settings.Setting;
import dev.tilework.settings.Settings;
import dev.tilework.settings.Toggle;
import dev.tilework.storage.DataFolder;
import dev.tilework.storage.Store;
import dev.tilework.text.Bundle;
import dev.tilework.ui.game.session.Dealer;
import dev.tilework.ui.kit.input.HeldKeys;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.kit.theme.Look;
import dev.tilework.ui.kit.theme.Styles;
import dev.tilework.ui.shell.window.ApologyView;
import dev.tilework.ui.shell.window.Shell;
import dev.tilework.ui.shell.window.SystemDesktop;
import dev.tilework.ui.shell.window.WindowCommands;
import dev.tilework.ui.shell.window.WindowPlace;
import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.stage.Stage;

/** Starts JavaFX, shows the window, and waits until it is closed and everything is saved. */
public final class GameWindow {

    /** What a killed solve left behind is deleted only once the window has had time to open. */
    private static final int SECONDS_BEFORE_SWEEP = 5;

    /** Decoding and scaling the icon would hold up the first frame. */
    private static final int MILLIS_BEFORE_ICON = 300;

    private static final Executor FX_THREAD = Platform::runLater;

    private GameWindow() {}

    public static int run(WindowRequest request) {
        if (!hasDisplay()) {
            return noDisplay();
        }
        HeldExecutor ui = new HeldExecutor(FX_THREAD);
        CompletableFuture<Optional<Store>> store = CompletableFuture.supplyAsync(() -> Store.open(request.folder()));
        CompletableFuture<Optional<Wiring>> wiring =
                store.thenApplyAsync(opened -> opened.map(found -> wire(found, request, ui)));
        UnsafeWarning.quieten();
        try {
            startToolkit();
        } catch (RuntimeException | UnsatisfiedLinkError e) {
            return noDisplay();
        }
        // The process ends by System.exit, which JavaFX's own shutdown must not race.
        Platform.setImplicitExit(false);
        // The first control to be made would otherwise ask for JavaFX's own stylesheet.
        Look.install();
        CompletableFuture<Void> named = Tilework.nameWindows();
        CompletableFuture<Void> fonts = CompletableFuture.runAsync(Look::loadFonts);
        var unused = fonts.thenRunAsync(WarmUp::controls, FX_THREAD);
        try {
            return wiring.join().map(shared -> play(shared, fonts, named, ui)).orElseGet(() -> {
                fonts.join();
                named.join();
                return alreadyOpen(request.folder());
            });
        } catch (RuntimeException | Error failure) {
            if (store.isDone() && !store.isCompletedExceptionally()) {
                store.join().ifPresent(opened -> opened.log(failure));
            }
            return failedStart(Problem.from(failure));
        }
    }

    /** View models need no toolkit, so they are made while it starts. */
    private static Wiring wire(Store store, WindowRequest request, Executor ui) {
        return new Wiring(
                store,
                StartingGames.read(store, request, Dealer.randomSeed(), Instant.now()),
                Environment.real(ui, new SystemDesktop(), Locale.getDefault()));
    }

    private static int play(
            Wiring wiring, CompletableFuture<Void> fonts, CompletableFuture<Void> named, HeldExecutor ui) {
        // The hook also runs when the system ends the process politely, as at log-out.
        Runtime.getRuntime().addShutdownHook(new Thread(wiring.store::close));
        QuietAtExit.install();
        CompletableFuture.delayedExecutor(SECONDS_BEFORE_SWEEP, TimeUnit.SECONDS, FX_THREAD)
                .execute(() -> wiring.longJobs.run(wiring.coach()::sweepCache));
        // Nodes that are in no scene may be made on any thread, and the JavaFX thread is busy with the stylesheet.
        wiring.screens.view();
        fonts.join();
        var unused = CompletableFuture.runAsync(WarmUp::rasteriser);
        // Naming takes its turn on the JavaFX thread, as the window must, so it is waited for last.
        named.join();
        showAndWait(stage -> {
            Thread.setDefaultUncaughtExceptionHandler(
                    (thread, failure) -> Platform.runLater(() -> wiring.failures.tell(failure)));
            install(wiring, stage);
            ui.release();
        });
        return 0;
    }

    /** Puts the screens in a window. */
    public static void install(Wiring shared, Stage stage) {
        // The guard answers in a later event, so the stage never closes inside the one that asked for it.
        Runnable quit = () -> shared.quitGuard().quit(stage::close);
        stage.setOnCloseRequest(request -> {
            request.consume();
            quit.run();
        });
        Timekeeper time = shared.environment.time();
        WindowCommands commands =
                new WindowCommands(stage, shared.navigator, shared.notices, shared::importer, shared.preferences, quit);
        Shell shell = new Shell(stage, shared.screens, shared.navigator, shared.notices, commands);
        Scene scene = WindowPlace.sceneFor(
                stage,
                shell.frame(shared.warnings, shared.messages),
                shared.preferences.property(Setting.WINDOW),
                time);
        Look.apply(scene, shared.appearance.theme(), shared.messages.typefaces());
        shared.preferences
                .property(Setting.SOUND)
                .subscribe(sound -> Styles.toggle(scene.getRoot(), Styles.SILENT, sound == Toggle.OFF));
        stage.focusedProperty().subscribe(focused -> {
            if (focused) {
                shared.appearance.windowFocused();
            }
        });
        shell.run(scene, shared.keymap, new HeldKeys(time::millis));
    }

    private static int alreadyOpen(DataFolder folder) {
        System.err.println("Tilework is already open on the data folder " + folder.root() + ".");
        Settings settings = Store.peekSettings(folder);
        showAndWait(stage -> ApologyView.show(stage, settings, messages -> messages.get("alreadyOpen")));
        return Cli.REFUSED;
    }

    private static int failedStart(Problem cause) {
        System.err.println(Bundle.english().get("cannotStart", cause));
        try {
            showAndWait(stage ->
                    ApologyView.show(stage, new Settings(Map.of()), messages -> messages.get("cannotStart", cause)));
        } catch (CompletionException noWindow) {
            // The terminal has been told, and the process must end all the same.
        }
        return Cli.REFUSED;
    }

    private static void showAndWait(Consumer<Stage> content) {
        CompletableFuture<Void> closed = new CompletableFuture<>();
        Runnable show = () -> {
            Stage stage = new Stage();
            content.accept(stage);
            // The event that closed the window must be finished with before the process starts to end.
            stage.setOnHidden(event -> Platform.runLater(() -> closed.complete(null)));
            stage.show();
            var unused = CompletableFuture.supplyAsync(
                            Look::icon, CompletableFuture.delayedExecutor(MILLIS_BEFORE_ICON, TimeUnit.MILLISECONDS))
                    .thenAcceptAsync(stage.getIcons()::add, FX_THREAD);
        };
        CompletableFuture.runAsync(show, FX_THREAD).thenCompose(shown -> closed).join();
    }

    private static boolean hasDisplay() {
        return !System.getProperty("os.name").equals("Linux")
                || System.getProperty("glass.platform") != null
                || !System.getenv().getOrDefault("DISPLAY", "").isEmpty();
    }

    private static int noDisplay() {
        System.err.println("Tilework cannot open its window, since there is no display that JavaFX can use (on Linux it"
                + " needs DISPLAY and GTK 3); the commands in --help work without one.");
        return Cli.REFUSED;
    }

    private static void startToolkit() {
        Runnable start = () -> Platform.startup(() -> {});
        if (GameWindow.class.getModule().isNamed()) {
            start.run();
        } else {
            ClassPathWarning.quietenDuring(start);
        }
    }
}
