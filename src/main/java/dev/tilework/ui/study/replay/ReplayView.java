package dev.tilework.ui.study.replay;

import dev.tilework.grid.Direction;
import dev.tilework.settings.AnimationSpeed;
import dev.tilework.ui.kit.board.BoardView;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.BoardAndPanel;
import dev.tilework.ui.kit.controls.FigureBox;
import dev.tilework.ui.kit.controls.Graph;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.input.Steering;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.study.analysis.Findings;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import javafx.event.EventHandler;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;

public final class ReplayView implements Screen {
    @FXML
    private Label kind;

    @FXML
    private FigureBox score;

    @FXML
    private FigureBox accuracy;

    @FXML
    private BoardAndPanel middle;

    @FXML
    private BoardView board;

    @FXML
    private Graph outlook;

    @FXML
    private Label moveNumber;

    @FXML
    private Slider scrubber;

    @FXML
    private ActionButton play;

    @FXML
    private ActionButton speed;

    @FXML
    private ActionButton summary;

    @FXML
    private ActionButton export;

    private final ReplayViewModel model;
    private final Playback playback;
    private final VerdictView verdict;
    private final Parent root;

    public ReplayView(ReplayViewModel model, Supplier<AnimationSpeed> animation, Messages messages) {
        this.model = model;
        playback = model.playback();
        root = Views.load(this, Parent.class, messages);
        verdict = new VerdictView(model, messages);
        middle.getChildren().add(verdict.root());
        board.follow(
                playback.board(), () -> model.tooFastToAnimate() ? AnimationSpeed.NONE : animation.get(), messages);
        kind.textProperty().bind(model.kind());
        score.figure().bind(model.score());
        accuracy.figure().bind(model.accuracy());
        moveNumber.textProperty().bind(model.moveNumber());
        bindControls();
        playback.history().subscribe(history -> drawPosition());
        model.analyst().analysis().subscribe(analysis -> {
            Optional<Findings> findings = analysis.result();
            outlook.showShares(
                    findings.map(Findings::levels).orElse(new double[0]),
                    findings.map(Findings::worstMoves).orElse(new int[0]));
            drawPosition();
        });
    }

    private void bindControls() {
        speed.setOnAction(event -> playback.changeSpeed());
        speed.textProperty().bind(playback.speed().map(times -> times + "×"));

        summary.setOnAction(event -> model.showSummary());
        export.setOnAction(event -> model.export());
        playback.playing().subscribe(playing -> play.setIcon(playing ? "pause" : "play"));
        scrubber.maxProperty().bind(playback.length());
        scrubber.valueProperty().subscribe((before, value) -> playback.seek((int) Math.round(value.doubleValue())));
        EventHandler<MouseEvent> seek = mouse -> model.goTo(OptionalInt.of((int)
                Math.round(outlook.shareAt(mouse.getX()) * playback.length().get())));
        outlook.setOnMousePressed(seek);
        outlook.setOnMouseDragged(seek);
    }

    private void drawPosition() {
        if (Math.round(scrubber.getValue()) != playback.cursor()) {
            scrubber.setValue(playback.cursor());
        }
        outlook.point((double) playback.cursor() / Math.max(1, playback.length().get()));
        board.showHint(model.betterMove());
    }

    @Override
    public Parent root() {
        return root;
    }

    @Override
    public Node firstFocus() {
        return scrubber;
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
    public boolean steer(Steering steering) {
        Direction direction = steering.direction();
        if (direction.columnStep() != 0) {
            playback.step(direction.columnStep());
        } else {
            model.goTo(direction == Direction.UP ? model.previousMistake() : model.nextMistake());
        }
        return true;
    }

    @Override
    public boolean perform(Command command) {
        switch (command) {
            case PAUSE -> playback.toggle();
            case COPY -> model.copyPosition();
            default -> {
                return false;
            }
        }
        return true;
    }
}
