package dev.tilework.ui.snake.replay;

import dev.tilework.grid.Direction;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.FigureBox;
import dev.tilework.ui.kit.controls.ReplayBar;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.input.Steering;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.snake.field.SnakeField;
import dev.tilework.ui.snake.pace.PacedField;
import java.util.function.BooleanSupplier;
import javafx.fxml.FXML;
import javafx.scene.control.Label;

public final class SnakeReplayView extends Screen {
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
    private ReplayBar bar;

    @FXML
    private Label time;

    @FXML
    private ActionButton export;

    private final SnakeReplayViewModel model;

    public SnakeReplayView(SnakeReplayViewModel model, BooleanSupplier animated, Messages messages) {
        super(messages);
        this.model = model;
        PacedField.connect(field, model.pacer(), animated);
        kind.textProperty().bind(model.kind());
        field.accessibleTextProperty().bind(kind.textProperty());
        score.figure().bind(model.score());
        length.figure().bind(model.snakeLength());
        time.textProperty().bind(model.time());

        export.setOnAction(event -> model.export());

        bar.control(model, messages);
        focusOn(bar.scrubber());
        on(Command.PAUSE, model::toggle);
    }

    @Override
    public boolean steer(Steering steering) {
        Direction way = steering.direction();
        model.seek(model.cursor().get() + way.columnStep() + LEAP * way.rowStep());
        return true;
    }
}
