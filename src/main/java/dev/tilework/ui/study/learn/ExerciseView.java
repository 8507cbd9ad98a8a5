package dev.tilework.ui.study.learn;

import dev.tilework.coach.advice.Grade;
import dev.tilework.ui.game.session.PracticeSession;
import dev.tilework.ui.kit.board.BoardView;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.Bars;
import dev.tilework.ui.kit.controls.PageHeader;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.input.Steering;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import dev.tilework.ui.study.advice.AdviceText;
import dev.tilework.ui.study.board.BoardWiring;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;

/** The page of a lesson or of a puzzle. */
public final class ExerciseView implements Screen {
    @FXML
    private PageHeader header;

    @FXML
    private Label counter;

    @FXML
    private BoardView board;

    @FXML
    private Label headline;

    @FXML
    private Label words;

    @FXML
    private Node figures;

    @FXML
    private Label caption;

    @FXML
    private Bars bars;

    @FXML
    private ActionButton practise;

    @FXML
    private ActionButton hint;

    @FXML
    private ActionButton onward;

    private final Exercise model;
    private final AdviceText adviceText;
    private final Parent root;

    public ExerciseView(Exercise model, BoardWiring boards, PracticeSession practice, Messages messages) {
        this.model = model;
        adviceText = new AdviceText(messages);
        root = Views.load(this, Parent.class, messages);
        boards.connect(root, board, model.board(), model::move);
        practise.setOnAction(event -> practice.open(model.setup()));
        // A puzzle keeps room for the figures, so that its board does not shrink when they come.
        figures.setManaged(model instanceof PuzzleViewModel);
        Styles.toggle(words, "brief", figures.isManaged());
        ObservableValue<Prompt.Stage> stage = model.prompt().map(Prompt::stage);
        Views.showWhen(hint, stage.map(Prompt.Stage.ASKING::equals));
        Views.showWhen(onward, stage.map(now -> now != Prompt.Stage.ASKING));
        practise.visibleProperty().bind(stage.map(Prompt.Stage.SOLVED::equals));
        stage.subscribe((before, now) -> {
            board.requestFocus();
            if (now != Prompt.Stage.ASKING) {
                boards.judge(now == Prompt.Stage.SOLVED);
            }
        });
        model.prompt().subscribe(this::draw);
    }

    private void draw(Prompt prompt) {
        header.setTitle(prompt.title());
        counter.setText(prompt.counter());
        headline.setText(prompt.headline());
        Styles.choose(headline, Styles.GRADE, AdviceText.gradeClass(tone(prompt.stage())));
        words.setText(prompt.text());
        onward.setText(prompt.onward());
        board.announce(Figures.joined(prompt.headline(), prompt.text()));
        board.showHint(prompt.arrow());
        figures.setVisible(!prompt.advice().moves().isEmpty());
        caption.setText(figures.isVisible() ? adviceText.caption(prompt.advice()) : "");
        bars.show(adviceText.bars(prompt.advice()));
    }

    private static Optional<Grade> tone(Prompt.Stage stage) {
        return switch (stage) {
            case ASKING -> Optional.empty();
            case WRONG -> Optional.of(Grade.MISTAKE);
            case SOLVED -> Optional.of(Grade.BEST);
        };
    }

    @Override
    public Parent root() {
        return root;
    }

    @Override
    public Node firstFocus() {
        return board;
    }

    @Override
    public boolean isSteered() {
        return true;
    }

    @Override
    public void shown() {
        model.shown();
    }

    @Override
    public boolean steer(Steering steering) {
        if (!steering.repeat()) {
            model.move(steering.direction());
        }
        return true;
    }

    @Override
    public boolean perform(Command command) {
        switch (command) {
            case CONFIRM, PAUSE -> model.proceed();
            case RETRY, UNDO -> model.retry();
            case HINT -> model.hint();
            default -> {
                return false;
            }
        }
        return true;
    }
}
