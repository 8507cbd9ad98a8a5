package dev.tilework.ui.play;

import dev.tilework.ui.controls.ActionButton;
import dev.tilework.ui.controls.Views;
import dev.tilework.ui.text.Messages;
import dev.tilework.ui.transfer.Exporter;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Label;

/** The win and game-over panel. */
final class OutcomeView {
    @FXML
    private Label outcome;

    @FXML
    private Label detail;

    @FXML
    private ActionButton seed;

    @FXML
    private ActionButton undo;

    @FXML
    private ActionButton review;

    @FXML
    private ActionButton confirm;

    private final Parent root;

    OutcomeView(PlayViewModel model, PlayTexts texts, Messages messages) {
        root = Views.load(this, Parent.class, messages);
        outcome.textProperty().bind(texts.outcome());
        detail.textProperty().bind(texts.outcomeDetail());
        confirm.textProperty().bind(texts.confirmButton());
        seed.tipProperty().bind(texts.seedButton());
        seed.setOnAction(event -> model.copySeed());
        review.setOnAction(event -> model.review());
        undo.disableProperty().bind(model.session().record().map(record -> !record.canUndo()));
        Views.showWhen(
                seed, model.session().record().map(record -> record.game().over() && Exporter.hasSeedToShow(record)));
        Views.showWhen(
                review, model.session().record().map(record -> record.game().over() && record.canUndo()));
    }

    Parent root() {
        return root;
    }
}
