package dev.tilework.ui.shell;

import dev.tilework.ui.controls.ActionButton;
import dev.tilework.ui.controls.Views;
import dev.tilework.ui.notices.Action;
import dev.tilework.ui.notices.Notices;
import dev.tilework.ui.text.Messages;
import dev.tilework.ui.theme.Styles;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** A question over the page, with a button for each answer and one to dismiss it. */
final class QuestionView {
    @FXML
    private Label title;

    @FXML
    private Label text;

    @FXML
    private VBox answers;

    private final Parent root;

    QuestionView(Notices.Question question, Notices notices, Messages messages) {
        root = Views.load(this, Parent.class, messages);
        title.setText(question.title());
        text.setText(question.text());
        for (Action answer : question.answers()) {
            answers.getChildren().add(new ActionButton(answer.label(), () -> notices.answer(answer)));
        }
        String dismissal = messages.get(question.answers().isEmpty() ? "ok" : "cancel");
        answers.getChildren().add(new ActionButton(dismissal, notices::dismissQuestion));
        Styles.styled(firstAnswer(), Styles.ACCENT).setAccessibleHelp(question.title() + " " + question.text());
    }

    Parent root() {
        return root;
    }

    Node firstAnswer() {
        return answers.getChildren().get(0);
    }
}
