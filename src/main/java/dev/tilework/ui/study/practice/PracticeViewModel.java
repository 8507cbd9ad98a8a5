package dev.tilework.ui.study.practice;

import dev.tilework.coach.Coach;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.learn.SavedPositions;
import dev.tilework.learn.Setup;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import dev.tilework.ui.game.session.BoardUpdate;
import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.PageModel;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.study.advice.AdviceText;
import dev.tilework.ui.study.board.Editor;
import dev.tilework.ui.study.board.Sandbox;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The practice board, which is either played or edited. */
public final class PracticeViewModel implements PageModel.Of<Route.Practice> {
    /** A few dozen moves short of 2048, where the coach's answers are exact at once. */
    private static final Setup FIRST =
            new Setup(Rules.CLASSIC, Board.parse("2 4 2 0/4 8 4 0/2 16 32 64/1024 512 256 128"));

    private final FreePlay play;
    private final Editor editor;
    private final SavedPositions positions;
    private final Worker disk;
    private final Consumer<Setup> playForReal;
    private final ReadOnlyBooleanWrapper editing = new ReadOnlyBooleanWrapper();
    private final ReadOnlyObjectWrapper<BoardUpdate> board = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyBooleanWrapper filledIn = new ReadOnlyBooleanWrapper();
    private final LatestRequest recall = new LatestRequest();
    private final ObservableValue<Answer> answer;
    private final ObservableValue<List<ScoresheetText.Figure>> tally;
    private final ObservableValue<Optional<Cell>> cursor;

    private final ObservableValue<Buttons> buttons;
    private final ObservableValue<String> spoken;
    private boolean hasPosition;

    /** Which buttons have something to do, and what the one for a long solve says, if there is one. */
    record Buttons(boolean undo, boolean redo, boolean playForReal, String solve) {}

    public PracticeViewModel(
            FreePlay play, SavedPositions positions, Worker disk, Consumer<Setup> playForReal, Messages messages) {
        this.play = play;
        this.positions = positions;
        this.disk = disk;
        this.playForReal = playForReal;
        editor = new Editor(FIRST);
        ObservableValue<Answer> said = new FreePlayText(play, messages).answer();
        ObservableValue<Answer> inPlay = messages.bind(
                () -> filledIn.get()
                                && play.sandbox().game().moves() == 0
                                && !play.placesTiles().get()
                        ? said.getValue()
                                .saying(messages.get("practicePlaceholders"))
                                .ringing(List.of())
                        : said.getValue(),
                said,
                filledIn);
        answer = editing.flatMap(edited -> edited ? new SimpleObjectProperty<>(Answer.NONE) : inPlay);
        tally = messages.bind(() -> new ScoresheetText(play.sheet().get(), messages).figures(), play.sheet());
        cursor = messages.bind(
                () -> editing.get()
                        ? Optional.of(editor.cursor().get())
                        : play.cursor().get(),
                editing,
                editor.cursor(),
                play.cursor());

        buttons = messages.bind(
                () -> buttons(messages),
                board,
                editing,
                editor.draft(),
                play.sheet(),
                play.adviser().solving());
        play.sandbox().board().subscribe(board::set);
        spoken = messages.bind(() -> speak(messages), board, cursor, answer);
        editor.draft().subscribe((before, draft) -> board.set(new BoardUpdate.Jump(draft.board())));
    }

    FreePlay play() {
        return play;
    }

    Editor editor() {
        return editor;
    }

    ReadOnlyBooleanProperty editing() {
        return editing.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<BoardUpdate> board() {
        return board.getReadOnlyProperty();
    }

    ObservableValue<Answer> answer() {
        return answer;
    }

    ObservableValue<List<ScoresheetText.Figure>> tally() {
        return tally;
    }

    /** Returns whether a move has been tried from this position, so that there is something to tally. */
    ObservableValue<Boolean> attempted() {
        return play.sheet()
                .flatMap(sheet -> play.sandbox()
                        .board()
                        .map(update -> play.sandbox().game().moves() > 0
                                || sheet.tally().attempts() > 0
                                || sheet.form().graded() > 0));
    }

    ObservableValue<Optional<Cell>> cursor() {
        return cursor;
    }

    /** Returns the goals to offer and to mark, of which there are none while the board is edited. */
    ObservableValue<GoalChoice.Goals> goals() {
        return editing.flatMap(edited -> edited ? new SimpleObjectProperty<>(GoalChoice.Goals.NONE) : play.goals());
    }

    ObservableValue<Buttons> buttons() {
        return buttons;
    }

    /** Returns what a screen reader is told: the cell under the cursor, or else the coach's headline. */
    ObservableValue<String> spoken() {
        return spoken;
    }

    /** Returns the position on the board, whether it is being played or edited. */
    public Setup position() {
        return editing.get() ? editor.draft().get() : Setup.of(play.sandbox().game());
    }

    @Override
    public void opened(Route.Practice route) {
        route.position().ifPresent(this::setUp);
        if (!hasPosition) {
            disk.run(recall.next(), () -> positions.last().orElse(FIRST), this::setUp);
        }
    }

    @Override
    public void shown() {
        if (!editing.get()) {
            play.resume();
        }
    }

    @Override
    public void hidden() {
        recall.cancel();
        play.rest();
    }

    void edit() {
        recall.cancel();
        play.abandonSlide();
        play.rest();
        editor.open(position());
        editing.set(true);
    }

    /** An edit that changed nothing leaves the moves and the tally as they were. */
    void finishEditing() {
        if (editor.canUndo()) {
            setUp(editor.draft().get());
        } else {
            editing.set(false);
            play.resume();
        }
    }

    void steer(Direction direction) {
        if (editing.get()) {
            editor.moveCursor(direction);
        } else {
            play.steer(direction);
        }
    }

    /** A secondary click is one with the right button. */
    void click(Cell cell, boolean secondary) {
        if (!editing.get()) {
            play.place(new Tile(cell, secondary ? 4 : 2));
        } else if (secondary) {
            editor.erase(cell);
        } else {
            editor.paint(cell);
        }
    }

    void type(int digit) {
        if (editing.get()) {
            editor.type(digit);
        } else {
            play.type(digit);
        }
    }

    void undo() {
        if (editing.get()) {
            editor.undo();
        } else {
            play.undo();
        }
    }

    void redo() {
        if (editing.get()) {
            editor.redo();
        } else {
            play.redo();
        }
    }

    void playForReal() {
        if (buttons.getValue().playForReal()) {
            playForReal.accept(position());
        }
    }

    private void setUp(Setup setup) {
        recall.cancel();
        editing.set(false);
        Board held = Coach.holdingPlaceholders(setup.board());
        filledIn.set(!held.equals(setup.board()));
        play.start(new Setup(setup.rules(), held, setup.score()));
        board.set(new BoardUpdate.Jump(held));
        positions.rememberAsLast(setup);
        hasPosition = true;
    }

    private String speak(Messages messages) {
        Board shownBoard = board.get().board();
        return cursor.getValue()
                .filter(shownBoard.size()::contains)
                .map(cell -> {
                    long tile = shownBoard.valueAt(cell);
                    return messages.get(
                            "cell", cell.row() + 1, cell.column() + 1, tile == 0 ? messages.get("emptyCell") : tile);
                })
                .orElse(answer.getValue().spoken());
    }

    private Buttons buttons(Messages messages) {
        Sandbox sandbox = play.sandbox();
        return new Buttons(
                editing.get() ? editor.canUndo() : play.canUndo(),
                editing.get() ? editor.canRedo() : sandbox.canRedo(),
                !sandbox.awaitsTile() && !position().start(0).over(),
                new AdviceText(messages).solving(play.adviser().solving().get()));
    }
}
