package dev.tilework.ui.study.practice;

import dev.tilework.coach.Goal;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.ui.kit.board.BoardView;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.DropDown;
import dev.tilework.ui.kit.controls.PageHeader;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.input.Keystroke;
import dev.tilework.ui.kit.input.Steering;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.study.board.AnswerPanel;
import dev.tilework.ui.study.board.BoardWiring;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

public final class PracticeView extends Screen {
    @FXML
    private PageHeader header;

    @FXML
    private DropDown goal;

    @FXML
    private ActionButton edit;

    @FXML
    private ActionButton saved;

    @FXML
    private BoardView board;

    @FXML
    private StackPane panels;

    @FXML
    private AnswerPanel panel;

    @FXML
    private TallyRow tally;

    @FXML
    private VBox playing;

    @FXML
    private ToggleButton chances;

    @FXML
    private ToggleButton placing;

    @FXML
    private ToggleButton bestPlay;

    @FXML
    private ActionButton undo;

    @FXML
    private ActionButton redo;

    @FXML
    private ActionButton playForReal;

    @FXML
    private ActionButton retry;

    @FXML
    private ActionButton done;

    @FXML
    private ActionButton copyPosition;

    private final PracticeViewModel model;
    private final FreePlay play;
    private final ObservableValue<GoalChoice.Goals> goals;

    private final EditorView editor;
    private final ActionButton solve = Styles.styled(new ActionButton(), "link");

    public PracticeView(
            PracticeViewModel model, BoardWiring boards, Consumer<Board> copy, Navigator navigator, Messages messages) {
        super(messages);
        this.model = model;

        play = model.play();
        goals = model.goals();
        editor = new EditorView(model.editor(), messages);
        panel.besideHeadline(solve);
        model.tally().subscribe(tally::show);
        tally.visibleProperty().bind(model.attempted());
        copyPosition.tipProperty().bind(messages.bind(() -> messages.name(Command.COPY)));
        panels.getChildren().add(editor.root());
        boards.connect(root(), board, model.board(), this::swipe);
        CellClicks.on(board, model::click);
        model.cursor().subscribe(board::highlight);
        model.spoken().subscribe(board::announce);
        model.answer().subscribe(answer -> panel.show(answer, board));
        saved.setOnAction(event -> navigator.open(new Route.Positions(model.position())));
        header.titleProperty()
                .bind(messages.bind(
                        () -> messages.get(model.editing().get() ? "editTitle" : "practiceTitle"), model.editing()));
        bindButtons();
        bindGoal(messages);
        focusOn(board);
        on(Command.UNDO, model::undo);
        on(Command.REDO, model::redo);
        on(Command.COPY, () -> copy.accept(model.board().get().board()));
        on(Command.PAUSE, () -> model.cursor().getValue().ifPresent(cell -> model.click(cell, false)));
    }

    private void bindGoal(Messages messages) {
        List<OptionalLong> choices = new ArrayList<>();
        goals.subscribe(now -> {
            Styles.toggle(header, "with-goal", now.isShown());
            choices.clear();
            choices.addAll(now.choices());
            board.markEndgame(
                    now.marked().map(Goal::held).orElse(List.of()),
                    now.marked().map(Goal::targets).orElse(List.of()));
        });
        goal.offer(
                choices,
                choice -> choice.isPresent()
                        ? messages.get("practiceGoal", choice.getAsLong())
                        : messages.get("practiceGoalAuto"),
                goals.map(GoalChoice.Goals::chosen),
                play::chooseGoal,
                messages);
        goal.setOnHidden(closed -> board.requestFocus());
        Views.showWhen(goal, goals.map(GoalChoice.Goals::isShown));
    }

    private void bindButtons() {
        ObservableValue<Boolean> inPlay = model.editing().map(editing -> !editing);
        playing.visibleProperty().bind(inPlay);
        editor.root().visibleProperty().bind(model.editing());
        Views.showWhen(edit, inPlay);
        Views.showWhen(retry, inPlay);
        Views.showWhen(done, model.editing());
        model.editing().subscribe((before, editing) -> board.requestFocus());
        edit.setOnAction(event -> model.edit());
        done.setOnAction(event -> model.finishEditing());
        playForReal.setOnAction(event -> model.playForReal());
        solve.setOnAction(event -> play.adviser().toggleSolve());
        chances.setOnAction(event -> play.toggleChances());
        bestPlay.setOnAction(event -> play.toggleBestPlay());
        placing.setOnAction(event -> play.togglePlacing());
        play.showsChances().subscribe(chances::setSelected);
        play.placesTiles().subscribe(placing::setSelected);
        model.buttons().subscribe(buttons -> {
            undo.setDisable(!buttons.undo());
            redo.setDisable(!buttons.redo());
            playForReal.setDisable(!buttons.playForReal());
            solve.setText(buttons.solve());
            solve.setVisible(!buttons.solve().isEmpty());
            solve.setManaged(solve.isVisible());
        });
    }

    /** While a cell is being chosen, a stroke is a click that slipped. */
    private void swipe(Direction direction) {
        if (model.cursor().getValue().isEmpty()) {
            model.steer(direction);
        }
    }

    /** A list would close if the click that opened it gave the focus back to the board. */
    @Override
    public boolean isSteered() {
        return !editor.hasListOpen() && !goal.isShowing();
    }

    @Override
    public boolean intercept(Keystroke key) {
        if (model.cursor().getValue().isEmpty() || key.control() || key.meta() || key.alt()) {
            return false;
        }
        if (key.digit().isPresent()) {
            model.type(key.digit().getAsInt());
            return true;
        }
        return model.editing().get() && editor.press(key.code());
    }

    @Override
    public boolean steer(Steering steering) {
        // The editor's tools need the arrows for themselves.
        if (model.editing().get() && editor.root().isFocusWithin()) {
            return false;
        }
        if (!steering.repeat() || model.cursor().getValue().isPresent()) {
            model.steer(steering.direction());
        }
        return true;
    }

    @Override
    public boolean perform(Command command) {
        return super.perform(command) || (model.editing().get() ? performInEditor(command) : performInPlay(command));
    }

    private boolean performInEditor(Command command) {
        boolean finishes = command == Command.CONFIRM || command == Command.BACK;
        if (finishes) {
            model.finishEditing();
        }
        return finishes;
    }

    private boolean performInPlay(Command command) {
        switch (command) {
            case RETRY -> play.retry();
            case HINT -> play.toggleChances();
            case CONFIRM -> {
                model.type(2);
                return board.isFocused();
            }
            default -> {
                return false;
            }
        }
        return true;
    }
}
