package dev.tilework.ui.help;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.settings.AnimationSpeed;
import dev.tilework.settings.Setting;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Tile;
import dev.tilework.ui.board.BoardView;
import dev.tilework.ui.controls.OptionRow;
import dev.tilework.ui.controls.Screen;
import dev.tilework.ui.controls.Views;
import dev.tilework.ui.input.Command;
import dev.tilework.ui.preferences.Preferences;
import dev.tilework.ui.session.BoardUpdate;
import dev.tilework.ui.text.Messages;
import dev.tilework.ui.theme.Styles;
import java.util.Arrays;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

public final class HelpView implements Screen {
    private static final Board EXAMPLE = Board.parse("2 2 0/0 4 4/8 0 2");

    @FXML
    private ScrollPane scroller;

    @FXML
    private BoardView before;

    @FXML
    private BoardView after;

    @FXML
    private GridPane controls;

    private final Preferences preferences;
    private final Messages messages;
    private final Parent root;

    public HelpView(Preferences preferences, Messages messages) {
        this.preferences = preferences;
        this.messages = messages;
        root = Views.load(this, Parent.class, messages);
        draw(before, EXAMPLE);
        draw(after, EXAMPLE.move(Direction.LEFT).board().with(new Tile(new Cell(0, 2), 2)));
    }

    private void draw(BoardView view, Board board) {
        view.follow(new SimpleObjectProperty<>(new BoardUpdate.Jump(board)), () -> AnimationSpeed.NONE, messages);
    }

    @Override
    public Parent root() {
        return root;
    }

    @Override
    public Node firstFocus() {
        return scroller;
    }

    @Override
    public void shown() {
        controls.getChildren().clear();
        list(
                "helpMove",
                messages.get("arrows"),
                messages.name(preferences.get(Setting.LETTER_KEYS)),
                messages.get("drag"),
                messages.get("swipe"));
        list("undo", Command.UNDO.keys(), "Backspace");
        list("redo", Command.REDO.keys(), Command.UNDO.keys().replace('Z', 'Y'));
        list("newGame", Command.NEW_GAME.keys());
        list("hint", Command.HINT.keys());
        list("autoplay", Command.AUTOPLAY.keys());
        list("helpPause", Command.PAUSE.keys());
        list("helpStep", "←", "→");
        list("helpMistake", "↑", "↓");
        list("copyPosition", Command.COPY.keys());
        list("paste", Command.PASTE.keys());
        list("open", Command.OPEN.keys());
        list("helpMenu", Command.BACK.keys());
        list("help", Command.HELP.keys());
        list("fullScreen", Command.FULL_SCREEN.keys());
        list("quit", Command.QUIT.keys());
    }

    private void list(String action, String... keys) {
        Label name = Views.label(messages.get(action));
        name.setMinWidth(Region.USE_PREF_SIZE);
        OptionRow caps = new OptionRow();
        Arrays.stream(keys).forEach(key -> caps.getChildren().add(Views.label(key, Styles.KEY)));
        GridPane.setHgrow(caps, Priority.ALWAYS);
        controls.addRow(controls.getRowCount(), name, caps);
    }
}
