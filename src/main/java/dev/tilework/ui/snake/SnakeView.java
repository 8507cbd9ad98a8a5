package dev.tilework.ui.snake;

import dev.tilework.settings.AnimationSpeed;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.Confetti;
import dev.tilework.ui.kit.controls.FigureBox;
import dev.tilework.ui.kit.controls.Meter;
import dev.tilework.ui.kit.controls.ResultCard;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.input.GestureInput;
import dev.tilework.ui.kit.input.Steering;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import dev.tilework.ui.snake.field.SnakeField;
import dev.tilework.ui.snake.pace.PacedField;
import dev.tilework.ui.snake.pace.Pacer;
import dev.tilework.ui.snake.pace.Phase;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;

public final class SnakeView extends Screen {
    @FXML
    private ActionButton kind;

    @FXML
    private FigureBox score;

    @FXML
    private FigureBox best;

    @FXML
    private SnakeField field;

    @FXML
    private Label banner;

    @FXML
    private Confetti confetti;

    @FXML
    private Meter goalTrack;

    @FXML
    private Label enterHint;

    @FXML
    private Node status;

    @FXML
    private Label progress;

    @FXML
    private Label goal;

    @FXML
    private ResultCard card;

    @FXML
    private ActionButton back;

    @FXML
    private ActionButton pause;

    @FXML
    private ActionButton newGame;

    @FXML
    private ActionButton watch;

    @FXML
    private ActionButton again;

    private final SnakeScreenModel model;
    private final Pacer pacer;
    private final Supplier<AnimationSpeed> speed;
    private final ObservableValue<Scoreboard> scoreboard;
    private final ObservableValue<Optional<Ending>> ending;

    public SnakeView(SnakeScreenModel model, GestureInput gestures, Supplier<AnimationSpeed> speed, Messages messages) {
        super(messages);
        this.model = model;
        this.speed = speed;
        pacer = model.pacer();
        scoreboard = model.scoreboard();
        ending = model.ending();
        PacedField.connect(field, pacer, () -> speed.get() != AnimationSpeed.NONE);
        PhaseTexts texts = new PhaseTexts(pacer, scoreboard, ending, messages);
        banner.textProperty().bind(texts.prompt());
        pause.textProperty().bind(texts.pauseButton());
        texts.announcement().subscribe(field::announce);
        scoreboard.subscribe(this::showScores);
        ending.subscribe(end -> end.ifPresent(this::showEnding));
        pacer.phase().subscribe(this::showPhase);
        kind.setOnAction(event -> model.chooseGame());
        watch.setOnAction(event -> model.watch());
        gestures.onEveryTurn(root(), direction -> model.steer(direction, false));
        if (isDuel()) {
            Styles.styled(root(), "duel");
            back.setIcon("back");
            back.tipProperty().bind(messages.text("back"));
        }
        steer(field, direction -> model.steer(direction, false));
        on(Command.NEW_GAME, model::restart);
        on(Command.CONFIRM, model::playOn);
        on(Command.PAUSE, pacer::togglePause);
    }

    private boolean isDuel() {
        return model instanceof DuelViewModel;
    }

    private void showScores(Scoreboard scores) {
        kind.setText(scores.kind());
        show(score, scores.left());
        show(best, scores.right());
        progress.setText(scores.progress());
        goal.setText(scores.goal());
        newGame.setText(scores.restartButton());
        double share = scores.share().orElse(0);
        goalTrack.setOpacity(scores.share().isPresent() ? 1 : 0);
        Styles.toggle(goalTrack, Styles.GOLD, scores.right().gold() && share == 1);
        goalTrack.show(share);
    }

    private static void show(FigureBox box, Scoreboard.Tally tally) {
        box.setCaption(tally.caption());
        box.figure().set(tally.figure());
        box.setGold(tally.gold());
    }

    private void showEnding(Ending end) {
        card.show(end.result());
        card.setGold(end.gold());
        enterHint.setText(end.enterHint());
        again.setText(end.playOnButton());
    }

    /** The ending takes the place of the progress and the controls, so the field neither moves nor is covered. */
    private void showPhase(Phase phase) {
        boolean over = phase == Phase.OVER;
        Stream.of(card, enterHint, again).forEach(node -> Views.show(node, over));
        Stream.of(status, goalTrack, pause, newGame).forEach(node -> Views.show(node, !over));
        Views.show(watch, over && !isDuel());
        banner.setVisible(!over && phase != Phase.RUNNING);
        Styles.toggle(banner, Styles.FIGURE, phase == Phase.COUNTING_DOWN);
        pause.setDisable(phase == Phase.WAITING);
        if (phase != Phase.PAUSED) {
            field.requestFocus();
        }
        if (pacer.lastStep().get().ends()) {
            card.enter(speed.get());
            ending.getValue().filter(Ending::won).ifPresent(won -> confetti.burst(speed.get()));
        }
    }

    @Override
    public boolean steer(Steering steering) {
        if (!steering.repeat()) {
            model.steer(steering.direction(), steering.byLetter());
        }
        return true;
    }
}
