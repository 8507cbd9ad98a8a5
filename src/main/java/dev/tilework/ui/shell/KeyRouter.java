package dev.tilework.ui.shell;

import dev.tilework.grid.Direction;
import dev.tilework.settings.Setting;
import dev.tilework.ui.controls.Screen;
import dev.tilework.ui.input.Command;
import dev.tilework.ui.input.HeldKeys;
import dev.tilework.ui.input.Keys;
import dev.tilework.ui.state.Services;
import java.util.EnumSet;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;

/** Decides who gets each key. It filters the scene, since a focused button would swallow arrows, Space and Enter. */
final class KeyRouter {
    private final Scene scene;
    private final Services services;
    private final Supplier<Screen> screen;
    private final Predicate<Command> perform;
    private final HeldKeys held = new HeldKeys();

    KeyRouter(Scene scene, Services services, Supplier<Screen> screen, Predicate<Command> perform) {
        this.scene = scene;
        this.services = services;
        this.screen = screen;
        this.perform = perform;
    }

    void listen() {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (route(key, held.press(key))) {
                key.consume();
            }
        });
        scene.addEventFilter(KeyEvent.KEY_RELEASED, held::release);
        scene.windowProperty().flatMap(Window::focusedProperty).subscribe(focused -> held.forget());
    }

    private boolean route(KeyEvent key, boolean repeat) {
        Optional<Command> command = Keys.command(key);
        if (command.isPresent()) {
            return !isEditing(command.get()) && ((repeat && !command.get().repeats()) || route(command.get()));
        }
        Optional<Direction> direction =
                Keys.direction(key, services.preferences().get(Setting.LETTER_KEYS));
        if (direction.isEmpty()) {
            return false;
        }
        // A player who is still typing moves must not wander among a question's answers.
        return services.notices().asking()
                ? !key.getCode().isArrowKey()
                : screen.get().steer(direction.get(), repeat);
    }

    private boolean route(Command command) {
        Node focused = scene.getFocusOwner();
        boolean presses = command == Command.CONFIRM || command == Command.PAUSE;
        if (presses && focused instanceof ButtonBase button) {
            // Enter on an option that is already chosen moves on to the page's default.
            boolean chosen = button instanceof ToggleButton option && option.isSelected();
            if (!(chosen && command == Command.CONFIRM && perform.test(command))) {
                button.fire();
            }
            return true;
        }

        if (services.notices().asking() && command != Command.QUIT) {
            if (command == Command.BACK) {
                services.notices().question().set(Optional.empty());
            }
            return true;
        }
        return perform.test(command);
    }

    private boolean isEditing(Command command) {
        return scene.getFocusOwner() instanceof TextInputControl
                && EnumSet.of(Command.UNDO, Command.REDO, Command.COPY, Command.PASTE, Command.DELETE, Command.PAUSE)
                        .contains(command);
    }
}
