package dev.tilework.ui.game.play;

import dev.tilework.coach.advice.RatedMove;
import dev.tilework.ui.kit.controls.Icon;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import dev.tilework.ui.study.advice.AdviceText;
import dev.tilework.ui.study.advice.Hint;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** Each move's chance, in a line under the board. */
final class OddsView {
    @FXML
    private Label caption;

    @FXML
    private HBox moves;

    private final Messages messages;
    private final Parent root;

    OddsView(Messages messages) {
        this.messages = messages;
        root = Views.load(this, Parent.class, messages);
    }

    Parent root() {
        return root;
    }

    void show(Hint hint) {
        AdviceText words = new AdviceText(messages);
        caption.setText(words.caption(hint));
        moves.getChildren().clear();
        for (RatedMove move : hint.advice().moves()) {
            String name = messages.name(move.direction());
            String figure = hint.considered() ? words.beside(hint.advice(), move) : "";
            Label label = Views.label(
                    figure.isEmpty() ? name : figure, moves.getChildren().isEmpty() ? Styles.STRONG : Styles.MUTED);
            label.setGraphic(new Icon(move.direction().name()));
            label.setAccessibleText(name + " " + figure);
            moves.getChildren().add(label);
        }
    }
}
