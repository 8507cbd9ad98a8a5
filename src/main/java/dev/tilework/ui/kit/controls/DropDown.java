package dev.tilework.ui.kit.controls;

import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.notices.Action;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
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
     * Makes the button show a value, and report another that is chosen.
     *
     * @param values read whenever the list opens
     */
    public <T> void offer(
            List<T> values,
            Function<T, String> name,
            ObservableValue<T> chosen,
            Consumer<T> choose,
            Messages messages) {
        textProperty().bind(messages.bind(() -> name.apply(chosen.getValue()), chosen));
        setOnShowing(opening -> {
            getItems()
                    .setAll(values.stream()
                            .map(value -> item(
                                    name.apply(value), value.equals(chosen.getValue()), () -> choose.accept(value)))
                            .toList());
            widenList();
        });
        setOnShown(opened -> focusItem(values.indexOf(chosen.getValue())));
    }

    /** Makes the button a menu of things to do, which are asked for whenever it opens. */
    public void offer(Supplier<List<Action>> actions) {
        setOnShowing(opening -> getItems()
                .setAll(actions.get().stream()
                        .map(action -> item(action.label(), false, action.effect()))
                        .toList()));
        setOnShown(opened -> {
            // The button stands at the page's right, so its list hangs to the left.
            ContextMenu list = getItems().get(0).getParentPopup();
            list.setX(localToScreen(getWidth(), 0).getX() - list.getWidth());
            focusItem(0);
        });
    }

    @Override
    public void fire() {
        show();
    }

    private static MenuItem item(String name, boolean chosen, Runnable choose) {
        RadioMenuItem item = new RadioMenuItem(name);
        item.setMnemonicParsing(false);
        item.setSelected(chosen);
        item.setOnAction(event -> choose.run());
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
