package dev.tilework.ui.settings.help;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Tile;
import dev.tilework.ui.kit.board.BoardView;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.OptionRow;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.input.Keymap;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

public final class HelpView extends Screen {
    private static final Board EXAMPLE = Board.parse("2 2 0/0 4 4/8 0 2");
    private static final Board WELL_PLAYED = Board.parse("0 0 0 0/2 0 0 0/4 8 16 32/512 256 128 64");
    private static final List<String> HABITS = List.of("keep-corner", "three-directions", "full-row", "chain-in-order");

    @FXML
    private ScrollPane scroller;

    @FXML
    private BoardView before;

    @FXML
    private BoardView after;

    @FXML
    private GridPane controls;

    @FXML
    private ToggleButton showKeys;

    @FXML
    private VBox keyList;

    @FXML
    private VBox habits;

    @FXML
    private BoardView wellPlayed;

    @FXML
    private ActionButton lessons;

    public HelpView(ObservableValue<Keymap> keymap, Runnable learn, Messages messages) {
        super(messages);
        wellPlayed.show(WELL_PLAYED, messages);
        for (String habit : HABITS) {
            habits.getChildren()
                    .addAll(line("habit." + habit, "section"), line("habit." + habit + ".advice", Styles.MUTED));
        }
        lessons.setOnAction(event -> learn.run());
        Views.showWhen(keyList, showKeys.selectedProperty());
        showKeys.getGraphic().rotateProperty().bind(showKeys.selectedProperty().map(open -> open ? 180 : 0));
        showKeys.setOnAction(event -> scroller.setVvalue(0));

        before.show(EXAMPLE, messages);
        after.show(EXAMPLE.move(Direction.LEFT).board().with(new Tile(new Cell(0, 2), 2)), messages);
        follow(keymap, this::listKeys);
        focusOn(scroller);
    }

    private Label line(String key, String style) {
        Label label = Views.label("", style);
        label.textProperty().bind(messages.bind(() -> messages.get(key)));
        return label;
    }

    private void listKeys(Keymap keys) {
        controls.getChildren().clear();

        list(
                messages.get("helpMove"),
                List.of(messages.get("arrows"), keys.movingLetters(), messages.get("drag"), messages.get("swipe")));
        for (Command command : Command.values()) {
            if (command.direction().isEmpty() && command != Command.DELETE) {
                list(
                        command == Command.CONFIRM ? messages.get("helpConfirm") : messages.name(command),
                        keys.labels(command));
            }
        }
        list(messages.get("helpDelete"), keys.labels(Command.DELETE));
        list(messages.get("helpStep"), List.of(keys.label(Command.LEFT), keys.label(Command.RIGHT)));
        list(messages.get("helpMistake"), List.of(keys.label(Command.UP), keys.label(Command.DOWN)));
    }

    private void list(String action, List<String> keys) {
        Label name = Views.label(action);
        name.setMinWidth(Region.USE_PREF_SIZE);
        OptionRow caps = new OptionRow();
        keys.stream()
                .filter(key -> !key.isEmpty())
                .forEach(key -> caps.getChildren().add(Views.label(key, Styles.KEY)));
        GridPane.setHgrow(caps, Priority.ALWAYS);
        controls.addRow(controls.getRowCount(), name, caps);
    }
}
