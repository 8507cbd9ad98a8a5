package dev.tilework.ui.game.session;

import dev.tilework.grid.Direction;
import dev.tilework.history.Entry;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.history.Origin;
import dev.tilework.storage.Journal;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Move;
import dev.tilework.twenty48.Turn;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The real game of 2048. Every change goes to its journal first, and is then announced. */
public final class GameSession implements BoardSession {
    private final ReadOnlyObjectWrapper<Journal<GameRecord>> journal;
    private final ReadOnlyObjectWrapper<GameRecord> record;
    private final ReadOnlyObjectWrapper<BoardUpdate> board;
    private Kind.Tiles regularKind = Kind.Tiles.DEFAULT;
    private int blockedMoves;

    public GameSession(Journal<GameRecord> first) {
        journal = new ReadOnlyObjectWrapper<>(first);
        record = new ReadOnlyObjectWrapper<>(first.record());
        board = new ReadOnlyObjectWrapper<>(
                new BoardUpdate.Jump(first.record().game().board()));
    }

    public ReadOnlyObjectProperty<Journal<GameRecord>> journal() {
        return journal.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<GameRecord> record() {
        return record.getReadOnlyProperty();
    }

    @Override
    public ReadOnlyObjectProperty<BoardUpdate> board() {
        return board.getReadOnlyProperty();
    }

    @Override
    public Game game() {
        return record.get().game();
    }

    /** Plays the player's move if it changes the board. */
    public Optional<Turn> move(Direction direction, int millis) {
        return play(direction, millis, false, true);
    }

    /** Plays the coach's move, which the journal marks as the coach's. */
    public Optional<Turn> autoplay(Direction direction, int millis, boolean animated) {
        return play(direction, millis, true, animated);
    }

    private Optional<Turn> play(Direction direction, int millis, boolean byCoach, boolean animated) {
        Optional<Turn> turn = record.get().turn(direction);
        if (turn.isEmpty()) {
            nudge(direction);
            return turn;
        }
        Journal.add(
                journal.get(), new Entry.Moved(new Move(direction, turn.get().newTile(), millis), byCoach));
        announce(
                animated
                        ? new BoardUpdate.Played(turn.get())
                        : new BoardUpdate.Jump(turn.get().after().board()));
        return turn;
    }

    /** Shows a move being refused. */
    public void nudge(Direction direction) {
        board.set(new BoardUpdate.Blocked(game().board(), direction, ++blockedMoves));
    }

    public void undo() {
        if (record.get().canUndo()) {
            Journal.add(journal.get(), Entry.Mark.UNDO);
            announce(new BoardUpdate.Undone(
                    journal.get().record().history().nextTurn().orElseThrow()));
        }
    }

    public void redo() {
        record.get().history().nextTurn().ifPresent(turn -> {
            Journal.add(journal.get(), Entry.Mark.REDO);
            announce(new BoardUpdate.Played(turn));
        });
    }

    public boolean isDaily() {
        return record.get().origin() instanceof Origin.Daily;
    }

    /** Returns the kind of the game last on the board that was not a daily one. */
    Kind.Tiles regularKind() {
        return isDaily() ? regularKind : Kind.Tiles.of(game());
    }

    void switchTo(Journal<GameRecord> next) {
        regularKind = regularKind();
        journal.set(next);
        announce(new BoardUpdate.Jump(next.record().game().board()));
    }

    /** Catches up with a change that was made to the journal from elsewhere. */
    void refresh() {
        record.set(journal.get().record());
    }

    private void announce(BoardUpdate update) {
        refresh();
        board.set(update);
    }
}
