package dev.tilework.ui.game.picker;

import dev.tilework.grid.Size;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.kit.board.BoardView;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.DropDown;
import dev.tilework.ui.kit.controls.OptionGroup;
import dev.tilework.ui.kit.controls.OptionRow;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

public final class NewGameView extends Screen {
    @FXML
    private VBox presets;

    @FXML
    private ActionButton options;

    @FXML
    private Node simple;

    @FXML
    private Node full;

    @FXML
    private BoardView preview;

    @FXML
    private Label about;

    @FXML
    private HBox mainPresets;

    @FXML
    private HBox sizes;

    @FXML
    private DropDown rows;

    @FXML
    private DropDown columns;

    @FXML
    private TextField seed;

    @FXML
    private Label seedNote;

    @FXML
    private ActionButton resume;

    @FXML
    private ActionButton start;

    private final NewGameViewModel model;
    private final OptionGroup<Rules> presetOptions;
    private final OptionGroup<Rules> mainOptions;

    public NewGameView(NewGameViewModel model, Messages messages) {
        super(messages);
        this.model = model;
        presetOptions = new OptionGroup<>(List.of(Rules.values()), model.rules(), model::choose, Orientation.VERTICAL);
        for (Rules rules : Rules.values()) {
            presets.getChildren().add(presetButton(rules, messages));
        }
        ObservableValue<Size> size = model.size();
        mainOptions = OptionRow.fill(
                mainPresets, NewGameViewModel.MAIN_PRESETS, messages::name, model.rules(), model::choose, messages);
        OptionRow.fill(sizes, NewGameViewModel.COMMON_SIZES, Figures::size, size, model::choose, messages);
        model.preview().subscribe(board -> preview.show(board, messages));
        about.textProperty().bind(model.about());
        options.textProperty().bind(model.optionsButton());
        options.setOnAction(event -> model.toggleOptions());
        Views.showWhen(full, model.allOptions());
        Views.showWhen(simple, model.allOptions().map(all -> !all));
        List<Integer> sides =
                IntStream.rangeClosed(Board.MIN_SIDE, Board.MAX_SIDE).boxed().toList();
        rows.offer(
                sides,
                String::valueOf,
                size.map(Size::rows),
                side -> model.choose(new Size(side, size.getValue().columns())),
                messages);
        columns.offer(
                sides,
                String::valueOf,
                size.map(Size::columns),
                side -> model.choose(new Size(size.getValue().rows(), side)),
                messages);
        seed.textProperty().subscribe(model::typeSeed);
        model.seed().subscribe(seed::setText);
        seedNote.textProperty().bind(model.seedNote());
        model.seedIsWrong().subscribe(wrong -> Styles.toggle(seedNote, Styles.WARNING, wrong));
        start.disableProperty().bind(model.seedIsWrong());
        resume.setOnAction(event -> model.resume());
        resume.visibleProperty().bind(model.canResume());
        resume.textProperty().bind(model.resumeButton());
        on(Command.CONFIRM, model::start);
        on(Command.NEW_GAME, model::start);
    }

    private ToggleButton presetButton(Rules rules, Messages messages) {
        ToggleButton button = Styles.styled(presetOptions.buttonFor(rules), Styles.OPTION);
        Label name = Views.label("", Styles.STRONG);
        Label detail = Views.label("", Styles.MUTED);
        name.textProperty().bind(messages.bind(() -> messages.name(rules)));
        detail.textProperty().bind(messages.bind(() -> model.about(rules), model.size()));
        button.setGraphic(new VBox(name, detail));
        button.accessibleTextProperty().bind(name.textProperty());
        button.accessibleHelpProperty().bind(detail.textProperty());
        return button;
    }

    @Override
    public Node firstFocus() {
        return (model.allOptions().getValue() ? presetOptions : mainOptions).stop();
    }
}
