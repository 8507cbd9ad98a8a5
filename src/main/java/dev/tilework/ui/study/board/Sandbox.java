package dev.tilework.ui.study.board;

import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.learn.Setup;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Move;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import dev.tilework.twenty48.Turn;
import dev.tilework.ui.game.session.BoardSession;
import dev.tilework.ui.game.session.BoardUpdate;
import java.util.Optional;
import java.util.function.LongSupplier;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The board of every study: moves with a cursor and no journal. Each start gets fresh tiles, unless it is given them. */
public final class Sandbox implements BoardSession {
    private final LongSupplier seeds;
    private final ReadOnlyObjectWrapper<BoardUpdate> board;
    private History history;
    private Optional<Direction> awaitingTile = Optional.empty();
    private int blockedMoves;

    public Sandbox(LongSupplier seeds) {
        this.seeds = seeds;
        history = History.of(Game.from(Rules.CLASSIC, Board.empty(new Size(4, 4)), 0, 0));
        board = new ReadOnlyObjectWrapper<>(new BoardUpdate.Jump(game().board()));
    }

    @Override
    public ReadOnlyObjectProperty<BoardUpdate> board() {
        return board.getReadOnlyProperty();
    }

    /** A move that awaits its tile is on the board, but not yet in the game. */
    @Override
    public Game game() {
        return history.current();
    }

    public History history() {
        return history;
    }

    public boolean awaitsTile() {
        return awaitingTile.isPresent();
    }

    public void start(Setup setup) {
        show(History.of(setup.start(seeds.getAsLong())), new BoardUpdate.Jump(setup.board()));
    }

    public void restart() {
        start(Setup.of(history.start()));
    }

    public void jumpTo(History next) {
        show(next, new BoardUpdate.Jump(next.current().board()));
    }

    /** Plays a move if it changes the board. */
    public Optional<Turn> move(Direction direction) {
        Optional<Turn> turn = game().play(direction);
        turn.ifPresentOrElse(
                played -> play(new Move(direction, played.newTile(), Move.UNTIMED)), () -> refuse(direction));
        return turn;
    }

    public void play(Move move) {
        show(history.then(move), new BoardUpdate.Played(game().replay(move)));
    }

    /** Nudges the board, and leaves it as it is. */
    public void refuse(Direction direction) {
        board.set(new BoardUpdate.Blocked(board.get().board(), direction, ++blockedMoves));
    }

    /** Slides the tiles, and leaves the move unfinished until {@link #place} gives it its new tile. */
    public void slide(Direction direction) {
        Optional<Turn> turn = game().play(direction);
        if (turn.isEmpty()) {
            refuse(direction);
            return;
        }
        awaitingTile = Optional.of(direction);
        board.set(new BoardUpdate.Slid(turn.get().slides()));
    }

    /** Finishes the move that awaits its tile, if there is one and the cell is empty. */
    public Optional<Turn> place(Tile tile) {
        Optional<Move> move = awaitingTile
                .filter(direction -> board.get().board().valueAt(tile.cell()) == 0)
                .map(direction -> new Move(direction, tile, Move.UNTIMED));
        Optional<Turn> turn = move.map(game()::replay);
        move.map(history::then).ifPresent(this::jumpTo);
        return turn;
    }

    public boolean canUndo() {
        return awaitsTile() || history.cursor() > 0;
    }

    public boolean canRedo() {
        return !awaitsTile() && history.cursor() < history.length();
    }

    public void undo() {
        seek(history.cursor() - (awaitsTile() || !canUndo() ? 0 : 1));
    }

    public Optional<Turn> redo() {
        Optional<Turn> turn = canRedo() ? history.nextTurn() : Optional.empty();
        turn.ifPresent(next -> seek(history.cursor() + 1));
        return turn;
    }

    /** Moves the cursor. A single step either way is shown as its move. */
    public void seek(int moves) {
        History to = history.seek(moves);
        show(
                to,
                switch (moves - history.cursor()) {
                    case 1 -> new BoardUpdate.Played(history.nextTurn().orElseThrow());
                    case -1 -> new BoardUpdate.Undone(to.nextTurn().orElseThrow());
                    default -> new BoardUpdate.Jump(to.current().board());
                });
    }

    private void show(History next, BoardUpdate update) {
        history = next;
        awaitingTile = Optional.empty();
        board.set(update);
    }
}
