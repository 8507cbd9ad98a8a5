package dev.tilework.ui.controls;

import dev.tilework.ui.text.Messages;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;

/** A list to choose one value from. Unlike a choice box, it always opens under its button and on the chosen value. */
public final class DropDown extends MenuButton {
    public DropDown() {
        setMnemonicParsing(false);
    }

    /**
     * Binds the button to a property.
     *
     * @param values read whenever the list opens
     */
    public <T> void offer(List<T> values, Function<T, String> name, ObjectProperty<T> chosen, Messages messages) {
        textProperty().bind(messages.bind(() -> name.apply(chosen.get()), chosen));
        setOnShowing(opening -> {
            getItems()
                    .setAll(values.stream()
                            .map(value -> item(value, name.apply(value), chosen))
                            .toList());
            widenList();
        });
        setOnShown(opened -> focusItem(values.indexOf(chosen.get())));
    }

    @Override
    public void fire() {
        show();
    }

    private static <T> MenuItem item(T value, String name, ObjectProperty<T> chosen) {
        RadioMenuItem item = new RadioMenuItem(name);
        item.setMnemonicParsing(false);
        item.setSelected(value.equals(chosen.get()));
        item.setOnAction(event -> chosen.set(value));
        return item;
    }

    private void widenList() {
        ContextMenu list = getItems().isEmpty() ? null : getItems().get(0).getParentPopup();
        if (list != null) {
            list.setStyle("-fx-min-width: " + getWidth() + "px;");
        }
    }

    private void focusItem(int index) {

        Node row = index < 0 ? null : getItems().get(index).getStyleableNode();
        if (row != null) {
            row.requestFocus();
        }
    }
}
