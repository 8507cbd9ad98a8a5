package dev.tilework.ui.study.practice;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.learn.Setup;
import dev.tilework.learn.Tally;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Move;
import dev.tilework.twenty48.Tile;
import dev.tilework.twenty48.Turn;
import dev.tilework.ui.study.advice.Adviser;
import dev.tilework.ui.study.advice.Hint;
import dev.tilework.ui.study.advice.Solving;
import dev.tilework.ui.study.board.Sandbox;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Play on the practice board: moves whose tiles are dealt or placed, with the coach looking on. */
public final class FreePlay {
    private final Sandbox sandbox;
    private final Adviser adviser;

    private final Scorekeeper scorekeeper;
    private final GoalChoice goalChoice;
    private final ReadOnlyBooleanWrapper showsChances = new ReadOnlyBooleanWrapper(true);
    private final ReadOnlyBooleanWrapper placesTiles = new ReadOnlyBooleanWrapper();
    private final ReadOnlyObjectWrapper<Optional<Cell>> cursor = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Hint>> chances = new ReadOnlyObjectWrapper<>(Optional.empty());

    /** The attempt that a retry left, which an undo brings back: a slip of one key must not cost a game that is followed. */
    private Optional<History> left = Optional.empty();

    public FreePlay(Sandbox sandbox, Adviser adviser) {
        this.sandbox = sandbox;
        this.adviser = adviser;

        scorekeeper = new Scorekeeper(sandbox, adviser.studies(), adviser::studyOf, counted -> {});
        goalChoice = new GoalChoice(adviser);
        adviser.hint().subscribe(hint -> chances.set(hint.or(chances::get)));
        adviser.solving().subscribe((before, solving) -> {
            if (before instanceof Solving.Running && solving instanceof Solving.None) {
                scorekeeper.studyStart();
            }
        });
    }

    Sandbox sandbox() {
        return sandbox;
    }

    Adviser adviser() {
        return adviser;
    }

    ReadOnlyObjectProperty<Scoresheet> sheet() {
        return scorekeeper.sheet();
    }

    /** Unlike the adviser's hint, this stays while the tiles slide and the next one is found, so that it does not blink. */
    ReadOnlyObjectProperty<Optional<Hint>> chances() {
        return chances.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<GoalChoice.Goals> goals() {
        return goalChoice.goals();
    }

    /** Attempts are then measured against the figure for that goal. A solve for another one is stopped. */
    void chooseGoal(OptionalLong goal) {
        rest();
        goalChoice.choose(goal);
        resume();
    }

    ReadOnlyBooleanProperty showsChances() {
        return showsChances.getReadOnlyProperty();
    }

    ReadOnlyBooleanProperty placesTiles() {
        return placesTiles.getReadOnlyProperty();
    }

    /** Returns where a key would put the new tile, while one is awaited. */
    ReadOnlyObjectProperty<Optional<Cell>> cursor() {
        return cursor.getReadOnlyProperty();
    }

    void start(Setup setup) {
        start(setup, Optional.empty());
    }

    /** Starts from a later position of a game that is followed. An undo brings back what was there. */
    void skipTo(Setup setup) {
        start(
                setup,
                Optional.of(sandbox.history())
                        .filter(known -> known.current().board().topTile() > 0));
    }

    private void start(Setup setup, Optional<History> earlier) {
        rest();
        left = earlier;
        goalChoice.choose(OptionalLong.empty());
        sandbox.start(setup);
        scorekeeper.beginAfresh(Tally.NONE);
        lookAtBoard();
    }

    void retry() {
        left = sandbox.game().moves() > 0 ? Optional.of(sandbox.history()) : left;
        sandbox.restart();
        scorekeeper.begin();
        lookAtBoard();
    }

    void steer(Direction direction) {
        if (sandbox.awaitsTile()) {
            cursor.set(cursor.get()
                    .map(cell -> Optional.of(cell.next(direction))
                            .filter(sandbox.game().board().size()::contains)
                            .orElse(cell)));
        } else if (placesTiles.get()) {
            sandbox.slide(direction);
            if (sandbox.awaitsTile()) {
                lookAtBoard();
            }
        } else {
            sandbox.move(direction).ifPresent(this::played);
        }
    }

    void place(Tile tile) {
        sandbox.place(tile).ifPresent(turn -> {
            scorekeeper.discount();
            played(turn);
        });
    }

    /** Places a 2 or a 4 under the cursor. */
    void type(int digit) {
        if (digit == 2 || digit == 4) {
            cursor.get().ifPresent(cell -> place(new Tile(cell, digit)));
        }
    }

    /** Takes over a move that was made elsewhere, with its tile. */
    void enter(Move move) {
        abandonSlide();
        sandbox.slide(move.direction());
        place(move.newTile());
    }

    boolean canUndo() {
        return sandbox.canUndo() || left.isPresent();
    }

    void undo() {
        if (sandbox.canUndo()) {
            sandbox.undo();
            scorekeeper.tookBack();
            lookAtBoard();
        } else if (left.isPresent()) {
            History attempt = left.get();
            left = Optional.empty();
            sandbox.jumpTo(attempt);
            scorekeeper.begin();
            scorekeeper.discount();
            lookAtBoard();
        }
    }

    void redo() {
        sandbox.redo().ifPresent(this::played);
    }

    void toggleChances() {
        showsChances.set(!showsChances.get());
    }

    /** The figures are then of another player, so the tally starts again. */
    void toggleBestPlay() {
        BooleanProperty best = adviser.viewpoints().bestPlay();
        best.set(!best.get());
        rest();
        scorekeeper.beginAfresh(Tally.NONE);
        if (sandbox.game().moves() > 0) {
            scorekeeper.discount();
        }
        lookAtBoard();
    }

    void togglePlacing() {
        abandonSlide();
        placesTiles.set(!placesTiles.get());
    }

    /** Takes back a move that still awaits its tile. */
    void abandonSlide() {
        if (sandbox.awaitsTile()) {
            sandbox.undo();
            lookAtBoard();
        }
    }

    /** Stops all thinking, until {@link #resume}. */
    void rest() {
        adviser.rest();
        chances.set(Optional.empty());
        scorekeeper.rest();
    }

    void resume() {
        scorekeeper.studyStart();
        lookAtBoard();
    }

    private void played(Turn turn) {
        left = Optional.empty();
        scorekeeper.grade(turn);
        scorekeeper.moved();
        lookAtBoard();
    }

    /** The adviser is asked while the chances are hidden too, since it is what starts and offers long solves. */
    private void lookAtBoard() {
        goalChoice.lookAt(sandbox.game());
        cursor.set(sandbox.awaitsTile() ? Optional.of(firstEmptyCell()) : Optional.empty());
        if (sandbox.awaitsTile() || sandbox.game().over()) {
            chances.set(Optional.empty());
        } else {
            adviser.ask();
        }
    }

    private Cell firstEmptyCell() {
        Board board = sandbox.board().get().board();
        return IntStream.range(0, board.size().cells())
                .mapToObj(board.size()::cellAt)
                .filter(cell -> board.valueAt(cell) == 0)
                .findFirst()
                .orElseThrow();
    }
}
