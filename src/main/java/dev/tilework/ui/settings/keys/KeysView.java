package dev.tilework.ui.settings.keys;

import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.input.Keystroke;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

public final class KeysView extends Screen {
    @FXML
    private GridPane table;

    @FXML
    private ActionButton restore;

    private final KeysViewModel model;

    public KeysView(KeysViewModel model, Messages messages) {
        super(messages);
        this.model = model;
        model.commands().forEach(command -> addRow(command, messages));

        restore.disableProperty().bind(model.isUsual());
        restore.setOnAction(event -> model.restoreUsualKeys());
        focusOn(table.getChildren().get(1));
    }

    private void addRow(Command command, Messages messages) {
        Label name = new Label();
        name.textProperty().bind(messages.bind(() -> messages.name(command)));
        ActionButton keys = new ActionButton();
        keys.setId(Styles.named(Styles.KEY, command));
        keys.textProperty().bind(model.keysOf(command));
        keys.accessibleHelpProperty().bind(name.textProperty());
        keys.setOnAction(event -> model.listenFor(command));
        model.isListeningFor(command).subscribe(listening -> Styles.toggle(keys, Styles.ACCENT, listening));
        model.lacksAKey(command).subscribe(lacking -> Styles.toggle(keys, Styles.WARNING, lacking));
        GridPane.setHgrow(name, Priority.ALWAYS);
        table.addRow(table.getRowCount(), name, keys);
    }

    @Override
    public boolean intercept(Keystroke key) {
        return model.press(key);
    }
}
