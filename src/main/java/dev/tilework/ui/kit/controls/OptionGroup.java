package dev.tilework.ui.kit.controls;

import dev.tilework.grid.Direction;
import dev.tilework.ui.kit.input.Keymap;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * Buttons of which the one for a property's value is lit. Together they are one stop for Tab: arrows along them choose,
 * and arrows across them go on to the next control.
 */
public final class OptionGroup<T> {
    private final List<T> values;
    private final ObservableValue<T> chosen;
    private final Consumer<T> choose;
    private final Orientation axis;
    private final List<ToggleButton> buttons;

    public OptionGroup(List<T> values, ObservableValue<T> chosen, Consumer<T> choose, Orientation axis) {
        this.choose = choose;
        this.values = values;
        this.chosen = chosen;
        this.axis = axis;
        buttons = values.stream().map(value -> new ToggleButton()).toList();
        values.forEach(this::wire);
        chosen.subscribe(current -> light());
    }

    public ToggleButton buttonFor(T value) {
        return buttons.get(values.indexOf(value));
    }

    /** Returns the button that Tab stops on: the lit one, or the first if none is. */
    public ToggleButton stop() {
        return buttons.get(Math.max(0, values.indexOf(chosen.getValue())));
    }

    private void wire(T value) {
        ToggleButton button = buttonFor(value);
        button.setUserData(value);
        button.setOnAction(event -> choose(value));
        button.addEventFilter(
                KeyEvent.KEY_PRESSED,
                key -> Keymap.arrow(key.getCode()).ifPresent(arrow -> {
                    follow(arrow, value);
                    key.consume();
                }));
    }

    private void follow(Direction arrow, T from) {
        int step = arrow.rowStep() + arrow.columnStep();
        boolean vertical = arrow.rowStep() != 0;
        if (vertical == (axis == Orientation.VERTICAL)) {
            int index = values.indexOf(from) + step;
            choose(values.get(Math.max(0, Math.min(values.size() - 1, index))));
        } else {
            // JavaFX 21 has no other public way to move the focus on.
            buttonFor(from)
                    .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, step < 0, false, false, false));
        }
    }

    private void choose(T value) {
        choose.accept(value);
        light();
        buttonFor(value).requestFocus();
    }

    private void light() {
        for (T value : values) {
            ToggleButton button = buttonFor(value);
            button.setSelected(value.equals(chosen.getValue()));
            button.setFocusTraversable(button.equals(stop()));
        }
    }
}
