package dev.tilework.ui.shell.window;

import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.notices.StorageWarnings;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Label;

/** A warning about the data folder, above the page. */
final class WarningView {
    @FXML
    private Label text;

    @FXML
    private ActionButton dismiss;

    private final Parent root;

    WarningView(StorageWarnings.Warning warning, Messages messages, Runnable onDismiss) {
        root = Views.load(this, Parent.class, messages);
        text.setText(warning.text());
        Views.show(dismiss, warning.dismissible());
        dismiss.setOnAction(event -> onDismiss.run());
    }

    Parent root() {
        return root;
    }
}
