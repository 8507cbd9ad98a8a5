package dev.tilework.ui.game.play;

import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.ResultCard;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.text.Messages;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Parent;

/** A win's or a loss's card, and the buttons that go under it. */
final class EndingView {
    @FXML
    private ActionButton undo;

    @FXML
    private ActionButton share;

    @FXML
    private ActionButton review;

    @FXML
    private ActionButton confirm;

    private final ResultCard card = new ResultCard();
    private final Parent buttons;

    EndingView(EndingViewModel model, ObservableValue<Boolean> roomy, Messages messages) {
        buttons = Views.load(this, Parent.class, messages);
        model.result().subscribe(card::show);
        model.gold().subscribe(card::setGold);
        confirm.textProperty().bind(model.confirmButton());
        review.textProperty().bind(model.reviewButton(roomy));
        review.setOnAction(event -> model.review());
        share.setOnAction(event -> model.share());
        undo.disableProperty().bind(model.hasMoves().map(has -> !has));
        review.visibleProperty().bind(model.hasMoves());
    }

    ResultCard card() {
        return card;
    }

    Parent buttons() {
        return buttons;
    }
}
