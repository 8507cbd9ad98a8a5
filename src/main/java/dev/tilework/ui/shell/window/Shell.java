package dev.tilework.ui.shell.window;

import dev.tilework.ui.kit.controls.CommandEvent;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.input.HeldKeys;
import dev.tilework.ui.kit.input.Keymap;
import dev.tilework.ui.kit.input.Steering;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Look;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.notices.Notices;
import dev.tilework.ui.shell.notices.StorageWarnings;
import java.util.HashMap;
import java.util.Map;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/** Puts the current page in a window, and passes it keys, commands and the player's attention. */
public final class Shell {
    private final Stage stage;
    private final Screens screens;
    private final Navigator navigator;
    private final Notices notices;
    private final WindowCommands commands;
    private final StackPane host = new StackPane();
    private final StackPane pageFrame = Look.pageFrame();
    private final Map<Screen, Node> lastFocus = new HashMap<>();
    private Screen screen;

    public Shell(Stage stage, Screens screens, Navigator navigator, Notices notices, WindowCommands commands) {
        this.stage = stage;
        this.screens = screens;
        this.navigator = navigator;
        this.notices = notices;
        this.commands = commands;
        screen = screens.view();
    }

    /** Makes the root of the window's scene. */
    public Parent frame(StorageWarnings warnings, Messages messages) {
        host.setMinSize(0, 0);
        return new Overlays(host, notices, warnings, messages, this::takeFocus);
    }

    public void run(Scene scene, ObservableValue<Keymap> keymap, HeldKeys held) {
        new KeyRouter(scene, keymap, held, notices, () -> screen, this::perform).listen();
        new FocusKeeper(scene, () -> screen.isSteered() && !notices.asking(), this::takeFocus).listen();
        Scrolling.listenTo(scene);
        new ClickGuard().listenTo(scene);
        scene.addEventHandler(CommandEvent.ANY, event -> perform(event.command()));
        commands.acceptDrops(scene);
        present();
        navigator.visit().subscribe((before, visit) -> {
            lastFocus.put(screen, scene.getFocusOwner());
            screen = screens.view();
            present();
            if (visit.returning()) {
                restoreFocus();
            }
        });
        stage.focusedProperty().subscribe((before, focused) -> reportAttention());
        stage.iconifiedProperty().subscribe((before, iconified) -> reportAttention());
        notices.question().subscribe((before, question) -> reportAttention());
        stage.setFullScreenExitHint("");
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setTitle("Tilework");
        stage.setScene(scene);
    }

    private void present() {
        if (navigator.route() == Page.PLAY) {
            host.getChildren().setAll(screen.root());
        } else {
            pageFrame.getChildren().setAll(screen.root());
            host.getChildren().setAll(pageFrame);
        }

        if (stage.isShowing()) {
            // What lies in a scroll pane joins the scene, and can take the focus, only once it is styled.
            stage.getScene().getRoot().applyCss();
        }
        takeFocus();
        // A window that is still opening is about to get the focus.
        screens.model().attended(!stage.isShowing() || attended());
    }

    private void takeFocus() {
        if (!notices.asking()) {
            screen.firstFocus().requestFocus();
        }
    }

    /** Coming back to a page of buttons, the player is where they left. */
    private void restoreFocus() {
        Node left = lastFocus.get(screen);
        if (left != null && left.isVisible() && !screen.isSteered() && !notices.asking()) {
            left.requestFocus();
        }
    }

    private void reportAttention() {
        screens.model().attended(attended());
    }

    private boolean attended() {
        return stage.isFocused() && !stage.isIconified() && !notices.asking();
    }

    private boolean perform(Command command) {
        return command.direction()
                .map(direction -> screen.steer(new Steering(direction, false, false)))
                .orElseGet(() -> (!notices.asking() && screen.perform(command)) || commands.perform(command));
    }
}
