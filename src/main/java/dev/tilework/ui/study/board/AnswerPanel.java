package dev.tilework.ui.study.board;

import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.kit.board.BoardView;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.theme.Styles;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The one place where the coach answers. It keeps its size, so that the board does not move when an answer comes. */
public final class AnswerPanel extends VBox {
    private final Label headline = Views.fittedLabel("answer-headline");
    private final Label words = Views.fittedLabel("answer-words");
    private final Label caption = Views.fittedLabel(Styles.MUTED, "answer-caption");
    private final HBox topLine = new HBox(headline);

    public AnswerPanel() {
        getStyleClass().add("answer");
        headline.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(headline, Priority.ALWAYS);
        getChildren().addAll(topLine, words, caption);
    }

    /** Puts a node at the end of the headline's line, where its coming and going moves nothing else. */
    public void besideHeadline(Node node) {
        topLine.getChildren().add(node);
    }

    /** Shows each answer, and tells it to a screen reader. */
    public void follow(ObservableValue<Answer> answers, BoardView board) {
        answers.subscribe(answer -> {
            show(answer, board);
            board.announce(answer.spoken());
        });
    }

    public void show(Answer answer, BoardView board) {
        headline.setText(answer.headline());
        Styles.choose(headline, Styles.TONE, Styles.named(Styles.TONE, answer.tone()));
        words.setText(answer.words());
        caption.setText(answer.caption());
        board.mark(answer.marks());
        board.ring(answer.ringed(), answer.tone());
    }
}
