package dev.tilework.ui.snake;

import dev.tilework.settings.AnimationSpeed;
import dev.tilework.ui.controls.ActionButton;
import dev.tilework.ui.controls.FigureBox;
import dev.tilework.ui.controls.Screen;
import dev.tilework.ui.controls.Views;
import dev.tilework.ui.input.Command;
import dev.tilework.ui.input.GestureInput;
import dev.tilework.ui.input.Steering;
import dev.tilework.ui.text.Messages;
import dev.tilework.ui.theme.Styles;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;

public final class SnakeView implements Screen {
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
    private Node controls;

    @FXML
    private Label progress;

    @FXML
    private ActionButton pause;

    @FXML
    private Node panel;

    @FXML
    private Label outcome;

    @FXML
    private Label detail;

    private final SnakeViewModel model;
    private final Supplier<AnimationSpeed> speed;
    private final Parent root;

    public SnakeView(SnakeViewModel model, GestureInput gestures, Supplier<AnimationSpeed> speed, Messages messages) {
        this.model = model;
        this.speed = speed;
        root = Views.load(this, Parent.class, messages);
        bind(new SnakeTexts(model, messages));
        kind.setOnAction(event -> model.chooseGame());
        model.lastStep().subscribe(step -> {
            field.show(step);
            glide();
        });
        model.progress().subscribe(done -> glide());
        AnimationTimer frames = new AnimationTimer() {
            @Override
            public void handle(long nanos) {
                model.frame(nanos / 1e6);
            }
        };
        model.state().subscribe(state -> {
            if (state.needsFrames()) {
                frames.start();
            } else {
                frames.stop();
            }
            show(state);
        });
        gestures.onEveryTurn(root, model::steer);
    }

    private void bind(SnakeTexts texts) {
        kind.textProperty().bind(texts.kind());
        score.figure().bind(texts.score());
        best.figure().bind(texts.best());
        progress.textProperty().bind(texts.progress());
        outcome.textProperty().bind(texts.outcome());
        detail.textProperty().bind(texts.detail());
        banner.textProperty().bind(texts.banner());
        pause.textProperty().bind(texts.pauseButton());
        field.accessibleTextProperty().bind(texts.announcement());
    }

    private void show(SnakeViewModel.State state) {
        boolean over = state == SnakeViewModel.State.OVER;
        panel.setVisible(over);
        controls.setVisible(!over);
        banner.setVisible(!over && state != SnakeViewModel.State.RUNNING);
        Styles.toggle(banner, Styles.FIGURE, state == SnakeViewModel.State.COUNTING_DOWN);
        // The banner keeps to the half of the field that the head is not in.
        boolean headHigh = model.game().head().row() <= model.game().size().rows() / 2;
        banner.translateYProperty().bind(field.widthProperty().multiply(headHigh ? 0.2 : -0.2));
        pause.setDisable(state == SnakeViewModel.State.WAITING);
        pause.setIcon(state == SnakeViewModel.State.PAUSED ? "play" : "pause");
        if (state != SnakeViewModel.State.PAUSED) {
            field.requestFocus();
        }
    }

    private void glide() {
        field.glide(speed.get() == AnimationSpeed.NONE ? 1 : model.progress().get());
    }

    @Override
    public Parent root() {
        return root;
    }

    @Override
    public Node firstFocus() {
        return field;
    }

    @Override
    public void shown() {
        model.shown();
    }

    @Override
    public void hidden() {
        model.hidden();
    }

    @Override
    public void attended(boolean attended) {
        if (!attended) {
            model.pause();
        }
    }

    @Override
    public boolean isSteered() {
        return true;
    }

    @Override
    public boolean steer(Steering steering) {
        if (!steering.repeat()) {
            model.steer(steering.direction());
        }
        return true;
    }

    @Override
    public boolean perform(Command command) {
        boolean over = model.game().over();
        if (command == Command.NEW_GAME || (over && command == Command.CONFIRM)) {
            model.newGame();
            return true;
        }
        if (command == Command.PAUSE) {
            model.togglePause();
        }
        return command == Command.PAUSE;
    }
}
