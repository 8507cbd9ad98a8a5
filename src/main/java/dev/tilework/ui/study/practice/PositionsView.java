package dev.tilework.ui.study.practice;

import dev.tilework.learn.SavedPositions;
import dev.tilework.ui.kit.board.Thumbnail;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import dev.tilework.ui.study.board.BoardCard;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

public final class PositionsView extends Screen {
    private static final int LONGEST_NAME = 80;

    @FXML
    private Thumbnail current;

    @FXML
    private TextField name;

    @FXML
    private Label none;

    @FXML
    private VBox rows;

    private final PositionsViewModel model;

    public PositionsView(PositionsViewModel model, Messages messages) {
        super(messages);
        this.model = model;
        name.setTextFormatter(
                new TextFormatter<>(change -> change.getControlNewText().length() <= LONGEST_NAME ? change : null));
        model.current().subscribe(setup -> current.show(setup.board()));
        Views.showWhen(
                none, model.saved().map(saved -> saved.filter(List::isEmpty).isPresent()));
        follow(model.saved(), this::drawRows);
        focusOn(name);
        on(Command.CONFIRM, () -> {
            model.save(name.getText());
            name.clear();
        });
    }

    private void drawRows(Optional<List<SavedPositions.Saved>> saved) {
        if (rows.isFocusWithin()) {
            name.requestFocus();
        }
        rows.getChildren()
                .setAll(saved.orElse(List.of()).stream().map(this::row).toList());
    }

    private Node row(SavedPositions.Saved position) {
        BoardCard card = new BoardCard();
        card.setOnAction(event -> model.open(position));
        card.show(position.setup().board(), position.name(), model.describe(position.setup()));
        HBox.setHgrow(card, Priority.ALWAYS);
        ActionButton delete = new ActionButton("", () -> model.delete(position));
        delete.setIcon("delete");
        delete.setTip(messages.get("positionDelete", position.name()));
        return Styles.styled(new HBox(card, delete), "saved-row");
    }
}
