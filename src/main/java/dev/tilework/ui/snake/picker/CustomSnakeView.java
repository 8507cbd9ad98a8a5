package dev.tilework.ui.snake.picker;

import dev.tilework.snake.SnakeOptions;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.OptionRow;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.text.Messages;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;

public final class CustomSnakeView implements Screen {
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

    private final CustomSnakeViewModel model;
    private final Parent root;

    public CustomSnakeView(CustomSnakeViewModel model, Messages messages) {
        this.model = model;
        root = Views.load(this, Parent.class, messages);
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
    }

    @Override
    public Parent root() {
        return root;
    }

    @Override
    public Node firstFocus() {
        return start;
    }

    @Override
    public void shown() {
        model.shown();
    }

    @Override
    public boolean perform(Command command) {
        boolean starts = command == Command.CONFIRM || command == Command.NEW_GAME;
        if (starts) {
            model.start();
        }
        return starts;
    }
}
