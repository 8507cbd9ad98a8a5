package dev.tilework.ui.snake;

import dev.tilework.grid.Direction;
import dev.tilework.record.Kind;
import dev.tilework.settings.AnimationSpeed;
import dev.tilework.settings.Setting;
import dev.tilework.snake.SnakeGame;
import dev.tilework.ui.controls.ActionButton;
import dev.tilework.ui.controls.FigureBox;
import dev.tilework.ui.controls.Screen;
import dev.tilework.ui.controls.Views;
import dev.tilework.ui.input.Command;
import dev.tilework.ui.input.Gestures;
import dev.tilework.ui.state.Services;
import dev.tilework.ui.text.Figures;
import dev.tilework.ui.text.Messages;
import dev.tilework.ui.theme.Styles;
import java.util.function.Function;
import javafx.animation.AnimationTimer;
import javafx.beans.binding.StringBinding;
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
    private final Messages messages;
    private final Parent root;

    public SnakeView(SnakeViewModel model) {
        this.model = model;
        Services services = model.services;
        messages = services.messages();
        root = Views.load(this, Parent.class, messages);
        bindTexts();
        kind.setOnAction(event -> model.chooseGame());
        model.stride.subscribe(stride -> {
            field.show(stride);
            glide();
        });
        model.progress.subscribe(done -> glide());
        AnimationTimer frames = new AnimationTimer() {
            @Override
            public void handle(long nanos) {
                model.frame(nanos / 1e6);
            }
        };
        model.state.subscribe(state -> {
            if (state.needsFrames()) {
                frames.start();
            } else {
                frames.stop();
            }
            show(state);
        });
        new Gestures(true, services, model::steer).listenTo(root);
    }

    private void bindTexts() {
        kind.textProperty().bind(following(game -> messages.name(new Kind.Snake(game.options()))));
        score.figure().bind(following(game -> Figures.grouped(game.score())));
        best.figure().bind(following(game -> Figures.grouped(model.best())));
        progress.textProperty()
                .bind(following(game ->
                        Figures.joined(messages.get("lengthIs", game.length()), Figures.clock(game.playMillis()))));
        outcome.textProperty().bind(following(this::outcomeOf));
        detail.textProperty()
                .bind(following(game -> Figures.joined(
                        messages.get("scoreIs", Figures.grouped(game.score())),
                        messages.get("lengthIs", game.length()),
                        model.isNewBest()
                                ? messages.get("newBest")
                                : messages.get("bestIs", Figures.grouped(model.best())))));
        banner.textProperty().bind(messages.bind(this::bannerText, model.state, model.countdown));
        pause.textProperty()
                .bind(messages.bind(
                        () -> messages.get(model.state.get() == SnakeViewModel.State.PAUSED ? "resume" : "pause"),
                        model.state));
        field.accessibleTextProperty()
                .bind(messages.bind(
                        () -> model.game().over()
                                ? outcomeOf(model.game())
                                : Figures.joined(messages.get("snake"), bannerText()),
                        model.state));
    }

    private StringBinding following(Function<SnakeGame, String> text) {
        return messages.bind(() -> text.apply(model.game()), model.stride);
    }

    private String outcomeOf(SnakeGame game) {
        if (game.status() == SnakeGame.Status.WON) {
            return messages.get("snakeWon");
        }
        return messages.get(
                game.size().contains(game.neighbour(game.head(), game.heading())) ? "hitItself" : "hitWall");
    }

    private String bannerText() {
        return switch (model.state.get()) {
            case WAITING -> messages.get("steerToStart");
            case PAUSED -> messages.get("pausedHint");
            case COUNTING_DOWN -> String.valueOf(model.countdown.get());
            case RUNNING, OVER -> "";
        };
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
        boolean cellByCell = model.services.preferences().get(Setting.ANIMATION) == AnimationSpeed.NONE;
        field.glide(cellByCell ? 1 : model.progress.get());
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
    public boolean steer(Direction direction, boolean repeat) {
        if (!repeat) {
            model.steer(direction);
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
