package dev.tilework.ui.play;

import dev.tilework.coach.advice.RatedMove;
import dev.tilework.settings.AnimationSpeed;
import dev.tilework.ui.advice.AdviceText;
import dev.tilework.ui.advice.Adviser;
import dev.tilework.ui.board.BoardView;
import dev.tilework.ui.board.Motion;
import dev.tilework.ui.controls.ActionButton;
import dev.tilework.ui.controls.FigureBox;
import dev.tilework.ui.controls.Icon;
import dev.tilework.ui.controls.Screen;
import dev.tilework.ui.controls.Views;
import dev.tilework.ui.input.Command;
import dev.tilework.ui.input.GestureInput;
import dev.tilework.ui.input.Steering;
import dev.tilework.ui.session.BoardUpdate;
import dev.tilework.ui.text.Messages;
import java.util.function.Supplier;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

public final class PlayView implements Screen {
    private static final double FLOAT_MILLIS = 650;
    private static final double PANEL_MILLIS = 260;

    @FXML
    private ActionButton kind;

    @FXML
    private FigureBox score;

    @FXML
    private FigureBox best;

    @FXML
    private Label gain;

    @FXML
    private BoardView board;

    @FXML
    private StackPane footer;

    @FXML
    private Node controls;

    @FXML
    private Node status;

    @FXML
    private Label progress;

    @FXML
    private Label goal;

    @FXML
    private HBox ratings;

    @FXML
    private ActionButton undo;

    @FXML
    private ActionButton redo;

    @FXML
    private ActionButton hint;

    @FXML
    private ActionButton pace;

    @FXML
    private ActionButton autoplay;

    private final PlayViewModel model;
    private final PlayTexts texts;
    private final Parent root;
    private final Motion floating;
    private final Supplier<AnimationSpeed> speed;
    private final Messages messages;
    private @Nullable Node panel;

    public PlayView(
            PlayViewModel model,
            PlayTexts texts,
            GestureInput gestures,
            Supplier<AnimationSpeed> speed,
            Messages messages) {
        this.model = model;
        this.texts = texts;
        this.speed = speed;
        this.messages = messages;
        root = Views.load(this, Parent.class, messages);
        floating = new Motion(FLOAT_MILLIS, Motion.EASE_OUT, this::floatGain);
        bindFigures();
        bindCoach();
        board.follow(model.session().board(), this::speed, messages);
        model.session().board().subscribe((before, update) -> showGain(update));
        model.phase().map(phase -> phase != Phase.PLAYING).subscribe(this::showPanel);
        gestures.onStroke(root, model::move);
    }

    private void bindFigures() {
        kind.textProperty().bind(texts.kind());
        kind.setOnAction(event -> model.chooseGame());
        score.figure().bind(texts.score());
        best.captionProperty().bind(texts.bestCaption());
        best.figure().bind(texts.best());
        progress.textProperty().bind(texts.progress());
        goal.textProperty().bind(texts.goal());
        board.accessibleTextProperty().bind(texts.announcement());
        undo.disableProperty().bind(model.session().record().map(record -> !record.canUndo()));
        redo.disableProperty().bind(model.session().record().map(record -> !record.canRedo()));
    }

    private void bindCoach() {
        Adviser adviser = model.adviser();
        hint.textProperty().bind(messages.bind(() -> messages.get("hint")));
        hint.hoverProperty().subscribe((before, hover) -> adviser.prepare());
        hint.focusedProperty().subscribe((before, focused) -> adviser.prepare());
        pace.textProperty().bind(texts.paceButton());
        pace.setOnAction(event -> model.autoplay().changePace());
        Views.showWhen(hint, model.autoplay().running().not());
        Views.showWhen(pace, model.autoplay().running());
        model.autoplay().running().subscribe(running -> autoplay.setIcon(running ? "pause" : "play"));
        adviser.hint().subscribe(given -> {
            board.showHint(given.flatMap(shown -> shown.advice().best()));
            status.setVisible(given.isEmpty());
            ratings.getChildren()
                    .setAll(given.stream()
                            .flatMap(shown -> shown.advice().moves().stream())
                            .map(this::ratingLabel)
                            .toList());
        });
    }

    private Label ratingLabel(RatedMove move) {
        Label label = Views.label(new AdviceText(messages).figure(move.outlook()));
        label.setGraphic(new Icon(move.direction().name()));
        return label;
    }

    private void showGain(BoardUpdate update) {
        if (update instanceof BoardUpdate.Played played
                && played.turn().points() > 0
                && speed() != AnimationSpeed.NONE) {
            gain.setText("+" + messages.number(played.turn().points()));
            floating.playFromStart();
        }
    }

    private void floatGain(double done) {
        gain.setTranslateY(-score.getHeight() * (0.42 + 0.34 * done));
        gain.setOpacity(1 - Math.pow(done, 6));
    }

    /** The panel takes the controls' place, so that the last board stays in full view. */
    private void showPanel(boolean shown) {
        if (panel == null && shown) {
            panel = new OutcomeView(model, texts, messages).root();
            footer.getChildren().add(panel);
        }
        controls.setVisible(!shown);
        Node card = panel;
        if (card != null) {
            card.setVisible(shown);
            board.requestFocus();
            if (shown && speed() != AnimationSpeed.NONE) {
                card.setOpacity(0);
                new Motion(speed().scale(PANEL_MILLIS), Motion.EASE_OUT, done -> {
                            card.setOpacity(done);
                            card.setTranslateY((1 - done) * footer.getHeight() / 5);
                        })
                        .play();
            }
        }
    }

    private AnimationSpeed speed() {
        return speed.get();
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
    public void shown() {
        model.shown();
    }

    @Override
    public void hidden() {
        model.hidden();
    }

    @Override
    public void attended(boolean attended) {
        model.clock().attend(attended);
    }

    @Override
    public boolean isSteered() {
        return true;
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
            case UNDO -> model.undo();
            case REDO -> model.redo();
            case NEW_GAME -> model.newGame();
            case HINT -> model.hint();
            case AUTOPLAY -> model.toggleAutoplay();
            case CONFIRM -> model.confirm();
            case COPY -> model.copyPosition();
            default -> {
                return false;
            }
        }
        return true;
    }
}
