package dev.tilework.ui.controls;

import dev.tilework.ui.text.Messages;
import dev.tilework.ui.theme.Styles;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;

/** A row of {@link OptionGroup}. */
public final class OptionRow extends FlowPane {
    public OptionRow() {
        getStyleClass().add(Styles.CHOICES);
    }

    public <T> OptionGroup<T> offer(
            List<T> values, Function<T, ObservableValue<String>> label, ObjectProperty<T> chosen) {
        OptionGroup<T> options = new OptionGroup<>(values, chosen, Orientation.HORIZONTAL);
        for (T value : values) {
            ToggleButton button = options.buttonFor(value);
            button.textProperty().bind(label.apply(value));
            getChildren().add(button);
        }
        return options;
    }

    public <E extends Enum<E>> OptionGroup<E> offer(ObjectProperty<E> chosen, Messages messages) {
        return offer(
                List.of(chosen.get().getDeclaringClass().getEnumConstants()),
                value -> messages.bind(() -> messages.name(value)),
                chosen);
    }
}
