package dev.tilework.ui.game.play;

import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.kit.board.BoardView;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import dev.tilework.ui.study.board.AnswerPanel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The strip under the ladder. It holds the game's progress and splits, or the coach's answer, or the ending's card. */
final class ReportArea {
    private final StackPane area;
    private final VBox status;
    private final BoardView board;
    private final Messages messages;
    private final ActionButton solve = Styles.styled(new ActionButton(), Styles.LINK);
    private @Nullable AnswerPanel panel;
    private @Nullable SplitsView splits;
    private Optional<Node> answer = Optional.empty();
    private Optional<Node> card = Optional.empty();

    ReportArea(StackPane area, VBox status, BoardView board, Messages messages) {
        this.area = area;
        this.status = status;
        this.board = board;
        this.messages = messages;
    }

    /** The offer of a long solve, or its progress, stays in view over whatever else is shown. */
    void offerSolve(ObservableValue<String> label, Runnable toggle) {
        solve.setId("solve");
        solve.textProperty().bind(label);
        solve.setOnAction(event -> toggle.run());
        solve.textProperty().subscribe(text -> arrange());
    }

    void show(Optional<Answer> given) {
        if (panel == null && given.isPresent()) {
            panel = new AnswerPanel();
        }
        if (panel != null) {
            panel.show(given.orElse(Answer.NONE), board);
            answer = given.isPresent() ? Optional.of(panel) : Optional.empty();
            arrange();
        }
    }

    void showSplits(List<Splits.Row> rows, boolean whole) {
        if (splits == null && !rows.isEmpty()) {
            splits = new SplitsView(messages);
            status.getChildren().add(splits.root());
        }
        if (splits != null) {
            splits.root().setVisible(!rows.isEmpty());
            splits.show(rows, whole);
        }
    }

    void showCard(Optional<Node> shown) {
        card = shown;
        arrange();
    }

    /** The status keeps its room while it is hidden, so that nothing moves when an answer comes. */
    private void arrange() {
        List<Node> shown = new ArrayList<>(List.of(status));
        card.or(() -> answer).ifPresent(shown::add);
        status.setVisible(shown.size() == 1);
        if (card.isEmpty() && !solve.getText().isEmpty()) {
            StackPane.setAlignment(solve, answer.isPresent() ? Pos.TOP_RIGHT : Pos.BOTTOM_RIGHT);
            shown.add(solve);
        }
        if (!area.getChildren().equals(shown)) {
            area.getChildren().setAll(shown);
        }
    }
}
