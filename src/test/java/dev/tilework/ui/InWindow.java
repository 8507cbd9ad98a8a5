package dev.tilework.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Events;
import dev.tilework.Games;
import dev.tilework.app.Environment;
import dev.tilework.app.GameWindow;
import dev.tilework.app.StartingGames;
import dev.tilework.app.Wiring;
import dev.tilework.cli.WindowRequest;
import dev.tilework.history.GameRecord;
import dev.tilework.storage.DataFolder;
import dev.tilework.storage.Store;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.ui.kit.board.BoardView;
import dev.tilework.ui.kit.theme.Look;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** The real window on a folder of its own, played by a robot. */
public abstract class InWindow {
    protected final FxRobot robot = new FxRobot();
    protected final FakeDesktop desktop = new FakeDesktop();
    protected Path folder;
    protected Store store;
    protected Wiring shared;
    protected Stage stage;
    protected long seed = 1;

    private final List<Throwable> failures = new CopyOnWriteArrayList<>();
    private final WindowTime time = new WindowTime();
    private final CountedThreads threads = new CountedThreads();
    private final ErrorsLog errors = new ErrorsLog();

    static {
        // No frame may still be on its way while a test resizes the window.
        System.setProperty("quantum.multithreaded", "false");
    }

    /**
     * Call it on the JavaFX thread. Monocle shortens the frame buffers that it is handed, and JavaFX fails on reusing one
     * for a larger frame, or for any once part of the window was off the screen. They are held weakly, so a collection
     * puts them out of reach.
     */
    protected void setSize(double width, double height) {
        System.gc();
        Rectangle2D screen = Screen.getPrimary().getBounds();
        stage.setX(Math.min(stage.getX(), screen.getWidth() - width));
        stage.setY(Math.min(stage.getY(), screen.getHeight() - height));
        stage.setWidth(width);
        stage.setHeight(height);
    }

    @BeforeEach
    void startToolkit(@TempDir Path temporary) throws TimeoutException {
        folder = temporary;
        FxToolkit.registerPrimaryStage();
        store = Store.open(new DataFolder(folder)).orElseThrow();
    }

    @AfterEach
    void closeWindow() throws IOException {
        robot.release(new KeyCode[0]).release(new MouseButton[0]);
        act(() -> {
            shared.navigator.open(Page.HOME);
            List.copyOf(Window.getWindows()).forEach(Window::hide);
            time.end();
        });
        // Whatever is still being read must not outlive the folder.
        CompletableFuture.runAsync(() -> {}, shared.environment.threads().disk())
                .join();
        // A job that has failed says so on the JavaFX thread.
        act(() -> {});
        store.close();
        assertThat(failures).isEmpty();
        errors.check(new DataFolder(folder));
    }

    protected void expectInTheLog(String failure) {
        errors.expect(failure);
    }

    protected void open(GameRecord game) {
        store.games().play(store.games().draft(game));
        StartingGames opening = StartingGames.read(store, WindowRequest.plain(new DataFolder(folder)), 1, Games.NOON);
        act(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> failures.add(failure));
            Look.install();
            Look.loadFonts();
            stage = new Stage();
            shared = new Wiring(store, opening, environment());
            GameWindow.install(shared, stage);
            stage.show();
        });
        await(stage::isFocused);
    }

    private Environment environment() {
        return new Environment(
                threads.threads(),
                time,
                new Random(seed)::nextLong,
                desktop,
                Locale.ENGLISH,
                volume -> cue -> {},
                Optional::empty);
    }

    /** Waits until every job has been done and its answer shown. */
    protected void awaitQuiet() {
        await(threads::areIdle);
        layOut();
    }

    protected static <T> T ask(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater)
                .orTimeout(60, TimeUnit.SECONDS)
                .join();
    }

    protected static void act(Runnable action) {
        ask(() -> {
            action.run();
            return true;
        });
    }

    protected static void await(BooleanSupplier condition) {
        try {
            WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> ask(condition::getAsBoolean));
        } catch (TimeoutException e) {
            throw new AssertionError("The window never came to the state that was waited for.", e);
        }
    }

    /** Sends a key straight to the scene, far faster than the robot can. Call it on the JavaFX thread. */
    protected void fireKey(KeyCode code, boolean shortcut, boolean released) {
        for (var type :
                released ? List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED) : List.of(KeyEvent.KEY_PRESSED)) {
            Node focused = stage.getScene().getFocusOwner();
            Event.fireEvent(focused == null ? stage.getScene() : focused, Events.key(type, code, shortcut));
        }
    }

    protected void shortcut(KeyCode code) {
        act(() -> fireKey(code, true, true));
    }

    protected Node find(String selector) {
        return stage.getScene().lookup(selector);
    }

    protected String text(String selector) {
        return ask(() -> ((Labeled) find(selector)).getText());
    }

    protected static boolean isShown(Node node) {
        return node == null || (node.isVisible() && isShown(node.getParent()));
    }

    /** Returns every text as it is drawn. Call it on the JavaFX thread. */
    protected List<String> texts() {
        return stage.getScene().getRoot().lookupAll(".text").stream()
                .filter(InWindow::isShown)
                .map(drawn -> ((Text) drawn).getText())
                .toList();
    }

    protected List<String> textsCutShort() {
        return texts().stream().filter(text -> text.endsWith("...")).toList();
    }

    protected Route page() {
        return shared.navigator.route();
    }

    protected Game game() {
        return ask(() -> shared.game.game());
    }

    protected void go(Route route) {
        act(() -> shared.navigator.open(route));
        layOut();
    }

    protected void click(String selector) {
        robot.clickOn(centreOf(selector));
    }

    protected void clickLabelled(String text) {
        robot.clickOn(centreOf(() -> robot.lookup(text).query()));
    }

    protected Point2D centreOf(String selector) {
        return centreOf(() -> find(selector));
    }

    /** Given a node or a query, the robot would measure the scene off the JavaFX thread and corrupt its bounds. */
    private Point2D centreOf(Supplier<Node> target) {
        layOut();
        return ask(() -> {
            Node node = target.get();
            Bounds place = node.localToScreen(node.getLayoutBounds());
            return new Point2D(place.getCenterX(), place.getCenterY());
        });
    }

    protected void layOut() {
        act(() -> {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
        });
    }

    protected void resize(double width, double height) {
        await(() -> stage.getMinWidth() <= width && stage.getMinHeight() <= height);
        act(() -> setSize(width, height));
        await(() -> stage.getScene().getWidth() == width && stage.getScene().getHeight() == height);
        awaitPulse();
        layOut();
    }

    /** The type is scaled to the window at the next pulse. */
    private void awaitPulse() {
        AtomicBoolean pulsed = new AtomicBoolean();
        Runnable note = () -> pulsed.set(true);
        act(() -> {
            stage.getScene().addPostLayoutPulseListener(note);
            Platform.requestNextPulse();
        });
        await(pulsed::get);
        act(() -> stage.getScene().removePostLayoutPulseListener(note));
    }

    /** Waits for the animation to end, then reads the board as it is drawn. */
    protected Board boardOnScreen() {
        await(() -> ((BoardView) find("#board")).atRest());
        layOut();
        return ask(() -> DrawnBoard.read(find("#board")));
    }
}
