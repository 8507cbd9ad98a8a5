package dev.tilework.ui.parts;

import dev.tilework.ui.state.Messages;
import dev.tilework.ui.theme.Styles;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;

/** A row of buttons of which the one for a property's value is lit. */
public final class Choices extends FlowPane {
    public Choices() {
        getStyleClass().add(Styles.CHOICES);
    }

    public <T> void offer(List<T> values, Function<T, ObservableValue<String>> label, ObjectProperty<T> chosen) {
        for (T value : values) {
            ToggleButton button = button(value, chosen);
            button.textProperty().bind(label.apply(value));
            getChildren().add(button);
        }
    }

    public <E extends Enum<E>> void offer(ObjectProperty<E> chosen, Messages messages) {
        offer(
                List.of(chosen.get().getDeclaringClass().getEnumConstants()),
                value -> messages.bind(() -> messages.name(value)),
                chosen);
    }

    public Node chosen() {
        return getChildren().stream()
                .filter(button -> ((ToggleButton) button).isSelected())
                .findFirst()
                .orElse(getChildren().get(0));
    }

    /** Makes a button that is lit while the property has the value, and gives it that value when pressed. */
    public static <T> ToggleButton button(T value, ObjectProperty<T> chosen) {
        ToggleButton button = new ToggleButton();
        button.setUserData(value);
        chosen.subscribe(current -> button.setSelected(value.equals(current)));
        button.setOnAction(event -> {
            chosen.set(value);
            button.setSelected(true);
        });
        return button;
    }
}
