package dev.tilework.ui.parts;

import dev.tilework.ui.state.Messages;
import dev.tilework.ui.theme.Styles;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;

/** A row of {@link Options}. */
public final class Choices extends FlowPane {
    public Choices() {
        getStyleClass().add(Styles.CHOICES);
    }

    public <T> Options<T> offer(List<T> values, Function<T, ObservableValue<String>> label, ObjectProperty<T> chosen) {
        Options<T> options = new Options<>(values, chosen, Orientation.HORIZONTAL);
        for (T value : values) {
            ToggleButton button = options.buttonFor(value);
            button.textProperty().bind(label.apply(value));
            getChildren().add(button);
        }
        return options;
    }

    public <E extends Enum<E>> Options<E> offer(ObjectProperty<E> chosen, Messages messages) {
        return offer(
                List.of(chosen.get().getDeclaringClass().getEnumConstants()),
                value -> messages.bind(() -> messages.name(value)),
                chosen);
    }
}
