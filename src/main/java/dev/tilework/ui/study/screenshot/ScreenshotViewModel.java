package dev.tilework.ui.study.screenshot;

import dev.tilework.format.picture.Bitmap;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.learn.Setup;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.kit.answer.Tone;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.PageModel;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.study.board.Editor;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** The board that was read from a picture, while the player checks it. */
public final class ScreenshotViewModel implements PageModel.Of<Route.Screenshot> {
    private final Navigator navigator;
    private final Messages messages;
    private final Editor editor = new Editor(new Setup(Rules.CLASSIC, Board.empty(new Size(4, 4))));
    private final ReadOnlyObjectWrapper<Optional<Bitmap>> picture = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<List<Cell>> doubts = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyBooleanWrapper correcting = new ReadOnlyBooleanWrapper();
    private final ObservableValue<Board> board = editor.draft().map(Setup::board);

    public ScreenshotViewModel(Navigator navigator, Messages messages) {
        this.navigator = navigator;
        this.messages = messages;
    }

    /** Other apps have the classic rules, or nearly, whatever is being played here. */
    @Override
    public void opened(Route.Screenshot route) {
        correcting.set(false);
        doubts.set(List.of());
        editor.open(new Setup(Rules.CLASSIC, route.reading().board()));
        picture.set(Optional.of(route.excerpt()));
        doubts.set(route.reading().doubts());
        doubts.get().stream().findFirst().ifPresent(this::choose);
    }

    ReadOnlyObjectProperty<Optional<Bitmap>> picture() {
        return picture.getReadOnlyProperty();
    }

    ObservableValue<Board> board() {
        return board;
    }

    /** Returns the cell that a correction would go to. */
    ObservableValue<Optional<Cell>> chosen() {
        return messages.bind(
                () -> Optional.of(editor.cursor().get()).filter(cell -> correcting.get()), editor.cursor(), correcting);
    }

    ObservableValue<Long> chosenTile() {
        return messages.bind(() -> tileAt(editor.cursor().get()), editor.cursor(), board);
    }

    ObservableValue<Answer> answer() {
        return messages.bind(this::read, doubts, board, correcting);
    }

    ObservableValue<Boolean> playable() {
        return board.map(Board::canMove);
    }

    void choose(Cell cell) {
        editor.select(cell);
        correcting.set(true);
    }

    void steer(Direction direction) {
        if (correcting.get()) {
            editor.moveCursor(direction);
        }
        correcting.set(true);
    }

    /** Gives the chosen cell its tile, and goes on to the next doubt. */
    void correct(long tile) {
        editor.put(editor.cursor().get(), tile);
        settle();
        doubts.get().stream().findFirst().ifPresent(this::choose);
    }

    /** Stays on the cell, since more digits may follow. */
    void type(int digit) {
        if (correcting.get()) {
            editor.type(digit);
            settle();
        }
    }

    void undo() {
        editor.undo();
    }

    void redo() {
        editor.redo();
    }

    void showBestMove() {
        leaveFor(new Route.Practice(editor.draft().get()));
    }

    void follow() {
        leaveFor(new Route.Follow(editor.draft().get()));
    }

    private void leaveFor(Route route) {
        if (board.getValue().canMove()) {
            navigator.open(route);
        }
    }

    private void settle() {
        doubts.set(doubts.get().stream()
                .filter(cell -> !cell.equals(editor.cursor().get()))
                .toList());
    }

    private long tileAt(Cell cell) {
        return board.getValue().size().contains(cell) ? board.getValue().valueAt(cell) : 0;
    }

    private Answer read() {
        List<Cell> unclear = doubts.get();
        if (unclear.isEmpty()) {
            return board.getValue().canMove()
                    ? new Answer(
                            messages.get(editor.canUndo() ? "shotCorrected" : "shotClear"),
                            Tone.PLAIN,
                            messages.get(correcting.get() ? "shotPick" : "shotChange"))
                    : new Answer(messages.get("practiceOver"), Tone.PLAIN, messages.get("shotOver"));
        }
        long guess = tileAt(unclear.get(0));
        String one = guess == 0 ? messages.get("shotLooksEmpty") : messages.get("shotLooksLike", Long.toString(guess));
        return new Answer(
                        messages.count("shotUnclear", unclear.size()),
                        Tone.BAD,
                        unclear.size() == 1 ? one : messages.get("shotCompare"))
                .ringing(unclear);
    }
}
