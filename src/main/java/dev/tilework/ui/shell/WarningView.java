package dev.tilework.ui.shell;

import dev.tilework.ui.controls.ActionButton;
import dev.tilework.ui.controls.Views;
import dev.tilework.ui.notices.StorageWarnings;
import dev.tilework.ui.text.Messages;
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
