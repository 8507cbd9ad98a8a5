package dev.tilework.ui.picker;

import dev.tilework.grid.Size;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.controls.ActionButton;
import dev.tilework.ui.controls.DropDown;
import dev.tilework.ui.controls.OptionGroup;
import dev.tilework.ui.controls.OptionRow;
import dev.tilework.ui.controls.Screen;
import dev.tilework.ui.controls.Views;
import dev.tilework.ui.input.Command;
import dev.tilework.ui.text.Figures;
import dev.tilework.ui.text.Messages;
import dev.tilework.ui.theme.Styles;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;

public final class NewGameView implements Screen {
    @FXML
    private VBox presets;

    @FXML
    private OptionRow sizes;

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
    private final Parent root;
    private final OptionGroup<Rules> presetOptions;

    public NewGameView(NewGameViewModel model, Messages messages) {
        this.model = model;
        root = Views.load(this, Parent.class, messages);
        presetOptions = new OptionGroup<>(List.of(Rules.values()), model.rules(), model::choose, Orientation.VERTICAL);
        for (Rules rules : Rules.values()) {
            presets.getChildren().add(presetButton(rules, messages));
        }
        ObservableValue<Size> size = model.size();
        sizes.offer(NewGameViewModel.COMMON_SIZES, Figures::size, size, model::choose, messages);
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
    }

    private ToggleButton presetButton(Rules rules, Messages messages) {
        ToggleButton button = Styles.styled(presetOptions.buttonFor(rules), Styles.OPTION);
        Label name = Views.label("", Styles.STRONG);
        Label about = Views.label("", Styles.MUTED);
        name.textProperty().bind(messages.bind(() -> messages.name(rules)));
        about.textProperty().bind(messages.bind(() -> messages.about(rules)));
        button.setGraphic(new VBox(name, about));
        button.accessibleTextProperty().bind(name.textProperty());
        button.accessibleHelpProperty().bind(about.textProperty());
        return button;
    }

    @Override
    public Parent root() {
        return root;
    }

    @Override
    public Node firstFocus() {
        return presetOptions.stop();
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
