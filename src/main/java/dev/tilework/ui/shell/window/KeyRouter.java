package dev.tilework.ui.shell.window;

import dev.tilework.grid.Direction;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.input.HeldKeys;
import dev.tilework.ui.kit.input.Keyboard;
import dev.tilework.ui.kit.input.Keymap;
import dev.tilework.ui.kit.input.Keystroke;
import dev.tilework.ui.kit.input.Steering;
import dev.tilework.ui.kit.system.KeyboardProbe;
import dev.tilework.ui.shell.notices.Notices;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;

/** Decides who gets each key. It filters the scene, since a focused button would swallow arrows, Space and Enter. */
record KeyRouter(
        Scene scene,
        ObservableValue<Keymap> keymap,
        HeldKeys held,
        Notices notices,
        Supplier<Screen> screen,
        Predicate<Command> perform) {
    void listen() {
        Keyboard keyboard = new Keyboard(KeyboardProbe::layout, Locale.getDefault());
        scene.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (route(keyboard.read(key), held.press(key))) {
                key.consume();
            }
        });
        scene.addEventFilter(KeyEvent.KEY_RELEASED, held::release);
        scene.windowProperty().flatMap(Window::focusedProperty).subscribe(focused -> held.forget());
        scene.addEventFilter(MouseEvent.MOUSE_ENTERED_TARGET, entered -> {
            if (entered.getTarget() instanceof ActionButton button) {
                button.prepareTooltip(keymap.getValue());
            }
        });
    }

    private boolean route(Keystroke key, boolean repeat) {
        if (!notices.asking() && !repeat && screen.get().intercept(key)) {
            return true;
        }
        List<Command> meanings = keymap.getValue().commandsFor(key);
        if (scene.getFocusOwner() instanceof TextInputControl && isForTheField(key, meanings)) {
            return false;
        }
        if ((key.code() == KeyCode.ENTER || key.code() == KeyCode.SPACE)
                && scene.getFocusOwner() instanceof ButtonBase button) {
            if (!repeat) {
                press(button, key);
            }
            return true;
        }
        return meanings.stream().anyMatch(command -> route(command, key, repeat));
    }

    private boolean route(Command command, Keystroke key, boolean repeat) {
        Optional<Direction> direction = command.direction();
        if (direction.isPresent()) {
            boolean byLetter = Keymap.arrow(key.code()).isEmpty();
            // A player who is still typing moves must not wander among a question's answers.
            return notices.asking() ? byLetter : screen.get().steer(new Steering(direction.get(), repeat, byLetter));
        }
        if (repeat && !command.repeats()) {
            // On a Mac a held Backspace is a held undo too, unless the page deletes with it.
            return command != Command.DELETE || screen.get().deletes();
        }
        if (notices.asking() && command != Command.QUIT) {
            if (command == Command.BACK) {
                notices.dismissQuestion();
            }
            return true;
        }
        return perform.test(command);
    }

    /** Enter on an option that is already chosen moves on to the page's default. */
    private void press(ButtonBase button, Keystroke key) {
        boolean chosen = button instanceof ToggleButton option && option.isSelected();
        if (!(chosen && key.code() == KeyCode.ENTER && perform.test(Command.CONFIRM))) {
            button.fire();
        }
    }

    private static boolean isForTheField(Keystroke key, List<Command> meanings) {
        boolean types = !key.control()
                && !key.meta()
                && !key.code().isFunctionKey()
                && key.code() != KeyCode.ENTER
                && key.code() != KeyCode.ESCAPE;
        return types
                || !Collections.disjoint(meanings, EnumSet.of(Command.UNDO, Command.REDO, Command.COPY, Command.PASTE));
    }
}
