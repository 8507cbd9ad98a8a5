package dev.tilework.ui.snake.picker;

import dev.tilework.snake.SnakeOptions;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.OptionRow;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.text.Messages;
import javafx.fxml.FXML;
import javafx.scene.control.Label;

public final class CustomSnakeView extends Screen {
    @FXML
    private OptionRow speed;

    @FXML
    private Label speedNote;

    @FXML
    private OptionRow edges;

    @FXML
    private OptionRow field;

    @FXML
    private Label best;

    @FXML
    private ActionButton start;

    public CustomSnakeView(CustomSnakeViewModel model, Messages messages) {
        super(messages);
        speed.offer(model.options().map(SnakeOptions::speed), model::choose, messages);
        edges.offer(model.options().map(SnakeOptions::edges), model::choose, messages);
        field.offer(
                CustomSnakeViewModel.FIELDS,
                messages::name,
                model.options().map(SnakeOptions::field),
                model::choose,
                messages);
        speedNote.textProperty().bind(model.speedNote());
        best.textProperty().bind(model.best());
        focusOn(start);
        on(Command.CONFIRM, model::start);
        on(Command.NEW_GAME, model::start);
    }
}
