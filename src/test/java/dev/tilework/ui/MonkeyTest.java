package dev.tilework.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Events;
import dev.tilework.Games;
import dev.tilework.history.Summary;
import dev.tilework.storage.Archive;
import dev.tilework.storage.DataFolder;
import dev.tilework.ui.kit.controls.DropDown;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.theme.Styles;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Control;
import javafx.scene.control.ListView;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

/** Random keys, clicks, gestures, resizes and changes of page. The properties monkey.steps and monkey.seed lengthen it. */
class MonkeyTest extends InWindow {
    private static final List<KeyCode> MOVES =
            List.of(KeyCode.UP, KeyCode.DOWN, KeyCode.LEFT, KeyCode.RIGHT, KeyCode.W, KeyCode.A);
    private static final List<KeyCode> KEYS = List.of(
            KeyCode.TAB,
            KeyCode.TAB,
            KeyCode.ENTER,
            KeyCode.SPACE,
            KeyCode.ESCAPE,
            KeyCode.BACK_SPACE,
            KeyCode.DELETE,
            KeyCode.F1);
    private static final List<KeyCode> SHORTCUTS =
            List.of(KeyCode.Z, KeyCode.Y, KeyCode.N, KeyCode.I, KeyCode.P, KeyCode.C, KeyCode.V, KeyCode.O);
    private static final String PAGES = ".game-frame, .page, .study-page";

    /** Settings has Quit and Full screen, and the other two would give them a key that is then pressed. */
    private static final Set<String> LEAVE_THE_WINDOW = Set.of(
            "quit",
            "fullScreen",
            Styles.named(Styles.KEY, Command.QUIT),
            Styles.named(Styles.KEY, Command.FULL_SCREEN));

    private static final int STEPS_BETWEEN_CHECKS = 100;

    private static final long SEED = Long.getLong("monkey.seed", 1);

    private final Random random = new Random(SEED);
    private List<Route> routes;
    private int pagesOpened;

    @Test
    void nothingThrowsAndTheScreenSettlesOnTheModel() {
        seed = SEED;
        open(Games.played(SEED, 90));
        resize(400, 500);
        desktop.chosenFile = folder.resolve("exported");
        routes = Routes.toEveryScreen(shared);
        Set<Object> visited = new HashSet<>();
        for (int step = 1; step <= Integer.getInteger("monkey.steps", 1200); step++) {
            act(this::doSomething);
            assertThat(ask(stage::isShowing))
                    .as("the window is open at step %d", step)
                    .isTrue();
            layOut();
            visited.add(ask(this::page).screen());
            if (step % STEPS_BETWEEN_CHECKS == 0) {
                checkTheBoard();
            }
        }

        assertThat(visited).containsAll(routes.stream().map(Route::screen).toList());
        assertThat(ask(() -> shared.warnings.shown().getValue())).isEmpty();
        store.flush();
        assertThat(new Archive(new DataFolder(folder)).list().games())
                .extracting(Summary::id, Summary::score, Summary::moves)
                .isEqualTo(store.games().list().games().stream()
                        .map(game -> org.assertj.core.groups.Tuple.tuple(game.id(), game.score(), game.moves()))
                        .toList());
    }

    private void checkTheBoard() {
        // Each job on the disk's thread may start one more, as an import does.
        for (int round = 0; round < 3; round++) {
            CompletableFuture.runAsync(() -> {}, shared.environment.threads().disk())
                    .join();
            act(() -> shared.notices.dismissQuestion());
        }
        go(Page.HOME);
        go(Page.PLAY);
        assertThat(boardOnScreen()).isEqualTo(game().board());
    }

    private void doSomething() {
        int dice = random.nextInt(100);
        if (dice < 35) {
            fireKey(pick(MOVES), false, true);
        } else if (dice < 50) {
            Node focused = stage.getScene().getFocusOwner();
            fireKey(focused != null && leavesTheWindow(focused) ? KeyCode.TAB : pick(KEYS), false, true);
        } else if (dice < 58) {
            fireKey(pick(SHORTCUTS), true, true);
        } else if (dice < 82) {
            useAControl();
        } else if (dice < 87) {
            page(PAGES).fireEvent(Events.scroll(random.nextInt(241) - 120, random.nextInt(241) - 120, false));
        } else if (dice < 92) {
            drag(page(PAGES));
        } else if (dice < 95) {
            setSize(360 + random.nextInt(700), 480 + random.nextInt(400));
        } else if (!shared.notices.asking()) {
            shared.navigator.open(routes.get(pagesOpened++ % routes.size()));
        }
    }

    private void useAControl() {
        List<Node> controls = new ArrayList<>();
        collectControls(stage.getScene().getRoot(), controls);
        Node control = pick(controls);
        if (control instanceof ButtonBase button) {
            button.requestFocus();
            button.fire();
            if (button instanceof DropDown list) {
                pick(list.getItems()).fire();
            }
        } else if (control instanceof Slider slider) {
            slider.setValue(random.nextDouble() * slider.getMax());
        } else if (control instanceof ListView<?> list) {
            list.getSelectionModel().select(random.nextInt(list.getItems().size() + 1) - 1);
        } else if (control instanceof TextField field) {
            field.setText(pick(List.of("", "42", "x")));
        }
        Window.getWindows().stream()
                .filter(PopupWindow.class::isInstance)
                .toList()
                .forEach(Window::hide);
    }

    private static void collectControls(Node node, List<Node> controls) {
        if (node.isVisible() && !node.isDisabled() && !leavesTheWindow(node)) {
            if (node instanceof Control && node.isFocusTraversable()) {
                controls.add(node);
            }
            if (node instanceof Parent parent) {
                parent.getChildrenUnmodifiable().forEach(child -> collectControls(child, controls));
            }
        }
    }

    private static boolean leavesTheWindow(Node node) {
        return LEAVE_THE_WINDOW.contains(String.valueOf(node.getId()));
    }

    private Node page(String selectors) {
        return Arrays.stream(selectors.split(", "))
                .map(this::find)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow();
    }

    private void drag(Node node) {
        for (var type : List.of(
                MouseEvent.MOUSE_PRESSED,
                MouseEvent.MOUSE_DRAGGED,
                MouseEvent.MOUSE_DRAGGED,
                MouseEvent.MOUSE_RELEASED)) {
            node.fireEvent(Events.mouse(type, random.nextInt(360), random.nextInt(480), 1));
        }
    }

    private <T> T pick(List<T> from) {
        return from.get(random.nextInt(from.size()));
    }
}
