package dev.tilework.ui.game.play;

import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.ResultCard;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A win's or a loss's card, the line above it, and the buttons that go under it. */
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
    private final ActionButton coached = Styles.styled(new ActionButton(), Styles.LINK);
    private final VBox report = Styles.styled(new VBox(card, coached), "ending");
    private final ObservableValue<String> turn;
    private final Parent buttons;

    EndingView(EndingViewModel model, Messages messages) {
        buttons = Views.load(this, Parent.class, messages);
        turn = model.turn();
        model.result().subscribe(card::show);
        model.gold().subscribe(card::setGold);
        VBox.setVgrow(card, Priority.ALWAYS);
        coached.setId("playCoached");
        coached.textProperty().bind(messages.text("playCoached"));
        coached.setOnAction(event -> model.playCoached());
        Views.showWhen(coached, model.offersCoach());
        confirm.textProperty().bind(model.confirmButton());
        review.textProperty().bind(model.reviewButton());
        review.setOnAction(event -> model.review());
        share.setOnAction(event -> model.share());
        undo.disableProperty().bind(model.hasMoves().map(has -> !has));
        review.visibleProperty().bind(model.hasMoves());
    }

    ResultCard card() {
        return card;
    }

    Node report() {
        return report;
    }

    ObservableValue<String> turn() {
        return turn;
    }

    Parent buttons() {
        return buttons;
    }
}
