package dev.tilework.ui.shell.window;

import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import dev.tilework.ui.shell.notices.Action;
import dev.tilework.ui.shell.notices.Notices;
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
