package dev.tilework.ui.snake.picker;

import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.text.Messages;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

public final class NewSnakeView extends Screen {
    private static final int MAZES_ACROSS = 5;

    @FXML
    private OfferCard brisk;

    @FXML
    private OfferCard classic;

    @FXML
    private OfferCard duel;

    @FXML
    private Label mazesCleared;

    @FXML
    private GridPane mazes;

    @FXML
    private ActionButton custom;

    public NewSnakeView(NewSnakeViewModel model, Messages messages) {
        super(messages);
        model.offers().subscribe(this::show);
        custom.setOnAction(event -> model.customise());
        focusOn(brisk);
    }

    private void show(NewSnakeViewModel.Offers shown) {
        brisk.show(shown.brisk());
        classic.show(shown.classic());
        duel.show(shown.duel());
        mazesCleared.setText(shown.mazesCleared());
        for (int index = 0; index < shown.mazes().size(); index++) {
            mazeCard(index).show(shown.mazes().get(index));
        }
    }

    private OfferCard mazeCard(int index) {
        if (index == mazes.getChildren().size()) {
            OfferCard card = new OfferCard(true);
            GridPane.setHgrow(card, Priority.ALWAYS);
            mazes.add(card, index % MAZES_ACROSS, index / MAZES_ACROSS);
        }
        return (OfferCard) mazes.getChildren().get(index);
    }
}
