package dev.tilework.twenty48;

import java.util.Objects;
import java.util.Optional;

/**
 * A start, the moves played from it, and a cursor among them. It is immutable; playing, undoing and seeking cost about
 * the same in a game of any length.
 */
public final class History {
    private final MoveChunk line;
    private final Game current;

    private History(MoveChunk line, Game current) {
        this.line = line;
        this.current = current;
    }

    /**
     * Begins a history.
     *
     * @throws IllegalArgumentException if moves have been played in the game
     */
    public static History of(Game start) {
        if (start.moves() != 0) {
            throw new IllegalArgumentException("A history begins before the first move.");
        }
        return new History(new MoveChunk(start), start);
    }

    /** {@return the game before the first move} */
    public Game start() {
        return line.gameAt(0);
    }

    /** {@return the game at the cursor} */
    public Game current() {
        return current;
    }

    /** {@return how many moves lie before the cursor} */
    public int cursor() {
        return current.moves();
    }

    /** {@return how many moves there are, those after the cursor included} */
    public int length() {
        return line.end();
    }

    /** {@return a move, counted from 0} */
    public Move moveAt(int index) {
        return line.moveAt(Objects.checkIndex(index, length()));
    }

    /** {@return the move that a redo would play, with all that it leads to} */
    public Optional<Turn> nextTurn() {
        return cursor() < length() ? Optional.of(current.replay(moveAt(cursor()))) : Optional.empty();
    }

    /**
     * Plays a move at the cursor, in place of any that were undone.
     *
     * @throws IllegalArgumentException if the move could not have happened there
     */
    public History then(Move move) {
        Game next = current.replay(move).after();
        return new History(line.then(current, move), next);
    }

    /** {@return the same moves with the cursor after the given number of them} */
    public History seek(int moves) {
        Objects.checkIndex(moves, length() + 1);
        return new History(
                line, moves == cursor() + 1 ? nextTurn().orElseThrow().after() : line.gameAt(moves));
    }
}
