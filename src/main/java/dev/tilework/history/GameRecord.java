package dev.tilework.history;

import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Turn;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** A game of 2048: its history, and around it all that an undo must not erase. */
public record GameRecord(
        History history,
        Origin origin,
        Instant started,
        boolean assisted,
        long playMillis,
        Achievements achievements,
        MoveSet coachMoves)
        implements StoredGame {
    /** The most that one gap between moves adds to the play time. */
    public static final int LONGEST_GAP_MILLIS = 60_000;

    /** Far above any score that is played or imported, and far enough below a long's limit for play to go on. */
    private static final long HIGHEST_STORED_SCORE = 100_000_000_000_000_000L;

    public GameRecord {
        started = started.truncatedTo(ChronoUnit.MILLIS);
    }

    public static GameRecord begin(Game start, Origin origin, Instant started) {
        return new GameRecord(
                History.of(start), origin, started, origin.assistedFromStart(), 0, Achievements.NONE, MoveSet.EMPTY);
    }

    /** Reads a score that was stored, and throws {@link IllegalArgumentException} if no game could have it. */
    public static long parseScore(String text) {
        long score = Long.parseLong(text);
        if (score < 0 || score > HIGHEST_STORED_SCORE) {
            throw new IllegalArgumentException("A score cannot be " + text + ".");
        }
        return score;
    }

    public Game game() {
        return history.current();
    }

    /** Returns whether this is a random deal that has never been moved. */
    public boolean untouched() {
        return origin == Origin.Undated.FRESH && history.length() == 0;
    }

    /** Returns whether the game began from a board that was set up, and not from a deal of two new tiles. */
    public boolean setUp() {
        Game start = history.start();
        return start.score() > 0
                || start.board().tiles().size() > 2
                || start.board().topTile() > 4;
    }

    /** Returns whether two games stand on the same start, moves and new tiles. Formats differ in how they keep times. */
    public boolean hasTheMovesOf(GameRecord other) {
        History theirs = other.history;
        return game().rules() == other.game().rules()
                && history.start().board().equals(theirs.start().board())
                && history.cursor() == theirs.cursor()
                && IntStream.range(0, history.cursor())
                        .allMatch(index -> history.moveAt(index).direction()
                                        == theirs.moveAt(index).direction()
                                && history.moveAt(index)
                                        .newTile()
                                        .equals(theirs.moveAt(index).newTile()));
    }

    /** Returns whether autoplay made a move, counted from 0 as in {@link History#moveAt}. */
    public boolean byCoach(int move) {
        return coachMoves.contains(Objects.checkIndex(move, history.length()));
    }

    /** Returns a move, counted from 0, as the entry that would play it again. */
    public Entry.Moved entryAt(int move) {
        return new Entry.Moved(history.moveAt(move), byCoach(move));
    }

    public boolean canUndo() {
        return history.cursor() > 0;
    }

    public boolean canRedo() {
        return history.cursor() < history.length();
    }

    /** Returns the turn that a direction would make. Repeating an undone move brings back its tile, seed or no seed. */
    public Optional<Turn> turn(Direction direction) {
        return history.nextTurn().filter(next -> next.direction() == direction).or(() -> game().play(direction));
    }

    /**
     * The one way that a record changes, in play and in reading alike.
     *
     * @throws IllegalArgumentException if the entry could not have happened here
     */
    public GameRecord then(Entry entry) {
        if (entry instanceof Entry.Moved moved) {
            History next = history.then(moved.move());
            long time = playMillis
                    + Math.min(LONGEST_GAP_MILLIS, Math.max(0, moved.move().millis()));
            boolean helped = assisted || moved.byCoach();
            return new GameRecord(
                    next,
                    origin,
                    started,
                    helped,
                    time,
                    achievements.after(next.current(), time, helped),
                    coachMoves.with(history.cursor(), moved.byCoach()));
        }
        History next = switch ((Entry.Mark) entry) {
            case UNDO -> seek(canUndo(), -1, "there is no move to undo");
            case REDO -> seek(canRedo(), 1, "there is no move to redo");
            case ASSISTED -> history;
        };
        return new GameRecord(next, origin, started, true, playMillis, achievements, coachMoves);
    }

    /** Returns the game as it now stands, as one from elsewhere. */
    public GameRecord imported() {
        return origin == Origin.Undated.IMPORTED && !canRedo() ? this : copy(Origin.Undated.IMPORTED);
    }

    /** Returns a new, assisted game that starts from this one's board and score. */
    public GameRecord withoutPast() {
        Game now = game();
        Origin from = origin == Origin.Undated.IMPORTED ? origin : Origin.Undated.CHOSEN;
        return begin(Game.from(now.rules(), now.board(), now.score(), now.seed()), from, started)
                .then(Entry.Mark.ASSISTED);
    }

    public GameRecord withoutUndoneMoves() {
        return copy(origin);
    }

    private GameRecord copy(Origin from) {
        GameRecord copy = begin(history.start(), from, started);
        if (assisted) {
            copy = copy.then(Entry.Mark.ASSISTED);
        }
        for (int index = 0; index < history.cursor(); index++) {
            copy = copy.then(entryAt(index));
        }
        return copy;
    }

    private History seek(boolean possible, int step, String otherwise) {
        if (!possible) {
            throw new IllegalArgumentException(otherwise);
        }
        return history.seek(history.cursor() + step);
    }
}
