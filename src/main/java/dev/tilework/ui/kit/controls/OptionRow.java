package dev.tilework.ui.kit.controls;

import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;

/** An {@link OptionGroup} laid out in a row. */
public final class OptionRow extends FlowPane {
    public OptionRow() {
        getStyleClass().add(Styles.CHOICES);
    }

    public <T> OptionGroup<T> offer(
            List<T> values,
            Function<T, String> name,
            ObservableValue<T> chosen,
            Consumer<T> choose,
            Messages messages) {
        return fill(this, values, name, chosen, choose, messages);
    }

    /** Puts the options in any row. In a box they share its width. */
    public static <T> OptionGroup<T> fill(
            Pane row,
            List<T> values,
            Function<T, String> name,
            ObservableValue<T> chosen,
            Consumer<T> choose,
            Messages messages) {
        OptionGroup<T> options = new OptionGroup<>(values, chosen, choose, Orientation.HORIZONTAL);
        for (T value : values) {
            ToggleButton button = options.buttonFor(value);
            button.textProperty().bind(messages.bind(() -> name.apply(value)));
            HBox.setHgrow(button, Priority.ALWAYS);
            row.getChildren().add(button);
        }
        return options;
    }

    /** Offers every constant of an enum, under its name in the bundle. */
    public <E extends Enum<E>> OptionGroup<E> offer(ObservableValue<E> chosen, Consumer<E> choose, Messages messages) {
        return offer(
                List.of(chosen.getValue().getDeclaringClass().getEnumConstants()),
                messages::name,
                chosen,
                choose,
                messages);
    }
}
