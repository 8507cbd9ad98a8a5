package dev.tilework.ui.home;

import dev.tilework.ui.controls.ActionButton;
import dev.tilework.ui.controls.Screen;
import dev.tilework.ui.controls.Views;
import dev.tilework.ui.input.Command;
import dev.tilework.ui.navigation.Page;
import dev.tilework.ui.text.Messages;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;

public final class HomeView implements Screen {
    @FXML
    private ActionButton resume;

    @FXML
    private Label current;

    @FXML
    private ActionButton newGame;

    @FXML
    private ActionButton daily;

    @FXML
    private Label streak;

    @FXML
    private ActionButton otherGame;

    @FXML
    private ActionButton library;

    @FXML
    private ActionButton statistics;

    @FXML
    private ActionButton settings;

    @FXML
    private ActionButton copy;

    private final HomeViewModel model;
    private final Parent root;
    private Node wayIn;

    public HomeView(HomeViewModel model, Messages messages) {
        this.model = model;
        root = Views.load(this, Parent.class, messages);
        wayIn = resume;
        newGame.setOnAction(event -> model.newGame());
        daily.setOnAction(event -> model.daily());
        otherGame.setOnAction(event -> model.switchGame());
        library.setOnAction(event -> model.open(Page.LIBRARY));
        statistics.setOnAction(event -> model.open(Page.STATISTICS));
        settings.setOnAction(event -> model.open(Page.SETTINGS));
    }

    @Override
    public Parent root() {
        return root;
    }

    @Override
    public Node firstFocus() {
        return model.cameBack() ? wayIn : resume;
    }

    @Override
    public void shown() {
        current.setText(model.currentGame());
        streak.setText(model.dailyStanding());
        daily.setAccessibleHelp(model.dailyStanding());
        otherGame.setText(model.overSnake() ? "2048" : model.messages().get("snake"));
        otherGame.setIcon(model.overSnake() ? "tiles" : "snake");
        copy.setDisable(model.overSnake());
    }

    /** Coming back from a page that the menu led to, the focus is where it was left. */
    @Override
    public void hidden() {
        Node focused = root.getScene().getFocusOwner();
        wayIn = focused instanceof ActionButton ? focused : resume;
    }

    @Override
    public boolean perform(Command command) {
        if (command == Command.COPY && !model.overSnake()) {
            model.copyPosition();
            return true;
        }
        return false;
    }
}
