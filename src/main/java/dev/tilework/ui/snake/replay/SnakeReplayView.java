package dev.tilework.ui.snake.replay;

import dev.tilework.grid.Direction;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.FigureBox;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.input.Steering;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.snake.field.SnakeField;
import dev.tilework.ui.snake.pace.PacedField;
import dev.tilework.ui.snake.pace.Phase;
import java.util.function.BooleanSupplier;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;

public final class SnakeReplayView implements Screen {
    private static final int LEAP = 25;

    @FXML
    private Label kind;

    @FXML
    private FigureBox score;

    @FXML
    private FigureBox length;

    @FXML
    private SnakeField field;

    @FXML
    private Slider scrubber;

    @FXML
    private Label time;

    @FXML
    private ActionButton speed;

    @FXML
    private ActionButton play;

    @FXML
    private ActionButton export;

    private final SnakeReplayViewModel model;
    private final Parent root;

    public SnakeReplayView(SnakeReplayViewModel model, BooleanSupplier animated, Messages messages) {
        this.model = model;
        root = Views.load(this, Parent.class, messages);
        PacedField.connect(field, model.pacer(), animated);
        kind.textProperty().bind(model.kind());
        field.accessibleTextProperty().bind(kind.textProperty());
        score.figure().bind(model.score());
        length.figure().bind(model.snakeLength());
        time.textProperty().bind(model.time());
        speed.textProperty().bind(model.speed());
        speed.setOnAction(event -> model.changeSpeed());
        export.setOnAction(event -> model.export());
        model.pacer().phase().subscribe(phase -> play.setIcon(phase == Phase.RUNNING ? "pause" : "play"));
        scrubber.maxProperty().bind(model.length());
        model.cursor().subscribe(steps -> scrubber.setValue(steps.doubleValue()));
        scrubber.valueProperty().subscribe(value -> {
            int steps = Math.round(value.floatValue());
            if (steps != model.cursor().get()) {
                model.seek(steps);
            }
        });
    }

    @Override
    public Parent root() {
        return root;
    }

    @Override
    public Node firstFocus() {
        return play;
    }

    @Override
    public void hidden() {
        model.pause();
    }

    @Override
    public boolean steer(Steering steering) {
        Direction way = steering.direction();
        model.seek(model.cursor().get() + way.columnStep() + LEAP * way.rowStep());
        return true;
    }

    @Override
    public boolean perform(Command command) {
        if (command == Command.PAUSE) {
            model.toggle();
        }
        return command == Command.PAUSE;
    }
}
