package dev.tilework.ui.menu;

import dev.tilework.ui.input.Command;
import dev.tilework.ui.parts.ActionButton;
import dev.tilework.ui.parts.Choices;
import dev.tilework.ui.parts.Screen;
import dev.tilework.ui.parts.Views;
import dev.tilework.ui.state.Figures;
import dev.tilework.ui.state.Messages;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;

public final class NewSnakeView implements Screen {
    @FXML
    private Choices speed;

    @FXML
    private Label speedNote;

    @FXML
    private Choices edges;

    @FXML
    private Choices field;

    @FXML
    private Label best;

    @FXML
    private ActionButton start;

    private final NewSnakeViewModel model;
    private final Parent root;

    public NewSnakeView(NewSnakeViewModel model) {
        this.model = model;
        Messages messages = model.services.messages();
        root = Views.load(this, Parent.class, messages);
        speed.offer(model.speed, messages);
        edges.offer(model.edges, messages);
        field.offer(model.field, messages);
        speedNote.textProperty().bind(messages.bind(() -> messages.about(model.speed.get()), model.speed));
        best.textProperty()
                .bind(messages.bind(() -> messages.get("bestIs", Figures.grouped(model.best.get())), model.best));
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
