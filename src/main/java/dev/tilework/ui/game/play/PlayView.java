package dev.tilework.ui.game.play;

import dev.tilework.settings.AnimationSpeed;
import dev.tilework.ui.game.session.BoardUpdate;
import dev.tilework.ui.kit.board.BoardView;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.FieldPane;
import dev.tilework.ui.kit.controls.FigureBox;
import dev.tilework.ui.kit.controls.GameFrame;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.input.GestureInput;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import dev.tilework.ui.study.advice.Adviser;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

public final class PlayView extends Screen {
    @FXML
    private Label title;

    @FXML
    private Node scores;

    @FXML
    private Pane scoreSlot;

    @FXML
    private ActionButton menu;

    @FXML
    private ActionButton coach;

    @FXML
    private ActionButton autoplay;

    @FXML
    private ActionButton kind;

    @FXML
    private FigureBox score;

    @FXML
    private FigureBox best;

    @FXML
    private FieldPane field;

    @FXML
    private BoardView board;

    @FXML
    private Pane underBoard;

    @FXML
    private Ladder ladder;

    @FXML
    private StackPane report;

    @FXML
    private VBox status;

    @FXML
    private Label progress;

    @FXML
    private Label raceRecord;

    @FXML
    private StackPane buttons;

    @FXML
    private HBox controls;

    @FXML
    private Node gap;

    @FXML
    private ActionButton undo;

    @FXML
    private ActionButton redo;

    @FXML
    private ActionButton hint;

    @FXML
    private ActionButton newGame;

    private final PlayModels models;
    private final PlayViewModel model;
    private final Supplier<AnimationSpeed> speed;
    private final GameFrame frame;
    private final Effects effects;
    private final ReportArea reportArea;

    /** Most starts have nothing to say in the ladder's place, so this joins the scene with its first words. */
    private final Label line = Views.fittedLabel("line");

    private final ObservableValue<String> gameOver = messages.text("gameOver");
    private @Nullable EndingView ending;
    private List<Node> autoplayButtons = List.of();

    public PlayView(PlayModels models, GestureInput gestures, Supplier<AnimationSpeed> speed, Messages messages) {
        super(messages);
        this.models = models;
        this.model = models.play();
        this.speed = speed;
        frame = (GameFrame) root();
        // FXML finds a static setter by trial and error, which would cost the start more than any control does.
        List.of(scoreSlot, best, progress, raceRecord, gap).forEach(node -> HBox.setHgrow(node, Priority.ALWAYS));
        effects = new Effects(board, field, ladder, scoreSlot, speed, messages);
        reportArea = new ReportArea(report, status, board, messages);

        bindBoard();
        bindFigures(models.texts());
        bindCoach(models.texts());
        showEnding(model.phase().getValue(), AnimationSpeed.NONE);
        model.phase().subscribe((before, phase) -> showEnding(phase, speed.get()));
        gestures.onStroke(root(), model::move);
        steer(board, model::move);
        on(Command.UNDO, model::undo);
        on(Command.REDO, model::redo);
        on(Command.NEW_GAME, model::newGame);
        on(Command.HINT, model::hint);
        on(Command.AUTOPLAY, model::toggleAutoplay);
        on(Command.CONFIRM, model::confirm);
        on(Command.COPY, () -> models.copy().accept(model.session().game().board()));
    }

    private void bindBoard() {
        board.follow(model.session().board(), speed, messages);
        board.onMarkClicked(model::move);
        models.texts().announcement().subscribe(board::announce);
        model.session().board().subscribe((before, update) -> {
            if (update instanceof BoardUpdate.Played played && played.turn().points() > 0) {
                effects.floatPoints(messages.number(played.turn().points()));
            }
        });
        model.moments().latest().subscribe(moment -> moment.ifPresent(effects::show));
        line.visibleProperty().bind(line.textProperty().isNotEmpty());
        line.visibleProperty().subscribe(shown -> {
            ladder.setVisible(!shown);
            if (shown && line.getParent() == null) {
                underBoard.getChildren().add(1, line);
            }
        });
        models.tutorial().pointsAtHome().subscribe(pointed -> Styles.toggle(menu, Styles.ACCENT, pointed));
    }

    private void bindFigures(PlayTexts texts) {
        kind.textProperty().bind(texts.kind());
        kind.setOnAction(event -> model.chooseGame());
        score.figure().bind(texts.score());
        best.captionProperty().bind(texts.bestCaption());
        best.figure().bind(texts.best());
        model.moments().newBest().subscribe(best::setGold);
        progress.textProperty().bind(texts.progress());
        raceRecord.textProperty().bind(texts.raceRecord());
        texts.rungs().subscribe(ladder::show);
        models.splits().rows().subscribe(rows -> showSplits());
        frame.sideBySide().subscribe((before, beside) -> Platform.runLater(this::showSplits));
        undo.disableProperty().bind(model.session().record().map(record -> !record.canUndo()));
        redo.disableProperty().bind(model.session().record().map(record -> !record.canRedo()));
    }

    private void bindCoach(PlayTexts texts) {
        Adviser adviser = model.adviser();
        hint.hoverProperty().subscribe((before, hover) -> adviser.prepare());
        hint.focusedProperty().subscribe((before, focused) -> adviser.prepare());
        coach.textProperty().bind(texts.coachButton());
        Views.showWhen(coach, coach.textProperty().isNotEmpty());
        coach.setOnAction(event -> model.toggleCoach());
        model.autoplay().running().subscribe(this::showAutoplay);
        reportArea.offerSolve(texts.solveButton(), adviser::toggleSolve);
        texts.answer().subscribe(answer -> {
            reportArea.show(answer);
            underBoard.setVisible(answer.isEmpty());
        });
    }

    private void showAutoplay(boolean running) {
        if (running && autoplayButtons.isEmpty()) {
            autoplayButtons = makeAutoplayButtons();
            controls.getChildren().addAll(autoplayButtons);
        }
        autoplay.setVisible(!running);
        List.of(hint, newGame).forEach(button -> Views.show(button, !running));
        autoplayButtons.forEach(button -> Views.show(button, running));
    }

    private List<Node> makeAutoplayButtons() {
        ActionButton pace = new ActionButton("", model.autoplay()::changePace);
        pace.textProperty().bind(models.texts().paceButton());
        pace.tipProperty().bind(messages.text("autoplaySpeed"));
        ActionButton stop = Styles.styled(new ActionButton(), Styles.ACCENT);
        stop.setCommand(Command.AUTOPLAY);
        stop.textProperty().bind(messages.text("stop"));
        return List.of(pace, stop);
    }

    private void showSplits() {
        reportArea.showSplits(
                models.splits().rows().getValue(), frame.sideBySide().get());
    }

    /** The ending takes the place of the progress and the controls, so the board neither moves nor is covered. */
    private void showEnding(Phase phase, AnimationSpeed entrance) {
        boolean ended = phase != Phase.PLAYING;
        if (ending == null && ended) {
            ending = new EndingView(models.ending().get(), messages);
            buttons.getChildren().add(ending.buttons());
        }
        controls.setVisible(!ended);
        boolean lost = phase == Phase.OVER;
        title.textProperty().bind(lost ? gameOver : new SimpleStringProperty("2048"));
        Styles.toggle(title, "over", lost);
        Styles.toggle(field, "won", ended && !lost);
        scores.setVisible(!lost);
        effects.settle(lost, entrance);
        EndingView view = ending;
        line.textProperty()
                .bind(lost && view != null ? view.turn() : models.tutorial().line());
        Styles.toggle(line, "teaching-line", !lost);
        if (view != null) {
            view.buttons().setVisible(ended);
            reportArea.showCard(ended ? Optional.of(view.report()) : Optional.empty());
            board.requestFocus();
            if (ended) {
                view.card().enter(entrance);
            }
        }
    }
}
