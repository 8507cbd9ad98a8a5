package dev.tilework.format.journal;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.history.Entry;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Origin;
import dev.tilework.history.SnakeRecord;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Move;
import java.util.List;
import java.util.Locale;

/** Writes Tilework's own format, which serves as a stored game's journal and as an exported replay. */
public final class JournalText {
    static final String MAGIC = "tilework-game";
    static final int VERSION = 1;
    static final String END_OF_HEADER = "moves";
    static final String LETTERS = "UDLR";
    static final List<Direction> DIRECTIONS = List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT);

    private JournalText() {}

    /** Writes a game up to its cursor, to be stored and added to. */
    public static String journal(GameRecord record) {
        return write(record, true);
    }

    /** Writes a game up to its cursor, to be shared. The seed of an unfinished game stays secret. */
    public static String replay(GameRecord record) {
        return write(record, record.game().over() && record.origin() != Origin.Undated.IMPORTED);
    }

    public static String journal(SnakeRecord record) {
        StringBuilder text = new StringBuilder(MAGIC + " " + VERSION + "\ngame snake\n");
        text.append("rules ").append(record.game().options()).append('\n');
        text.append("seed ").append(record.game().seed()).append('\n');
        text.append("started ").append(record.started()).append('\n');
        text.append(END_OF_HEADER).append('\n');
        for (int index = 0; index < record.length(); index++) {
            text.append(line(record.stepAt(index)));
        }
        return text.toString();
    }

    public static String line(Direction step) {
        return LETTERS.charAt(DIRECTIONS.indexOf(step)) + "\n";
    }

    /** The cell comes last and has a fixed length, so that a line which is cut short can never be read as whole. */
    public static String line(Entry entry) {
        if (!(entry instanceof Entry.Moved moved)) {
            return ((Entry.Mark) entry).name().toLowerCase(Locale.ROOT) + "\n";
        }
        Move move = moved.move();
        Cell cell = move.newTile().cell();
        return LETTERS.charAt(DIRECTIONS.indexOf(move.direction())) + " "
                + (move.millis() == Move.UNTIMED ? "?" : String.valueOf(move.millis())) + " "
                + move.newTile().value() + " " + (char) ('a' + cell.column()) + (cell.row() + 1) + "\n";
    }

    public static String origin(Origin origin) {
        return origin instanceof Origin.Daily daily
                ? (daily.firstAttempt() ? "daily " : "daily-again ") + daily.date()
                : ((Origin.Undated) origin).name().toLowerCase(Locale.ROOT);
    }

    private static String write(GameRecord record, boolean withSeed) {
        History history = record.history();
        Game start = history.start();
        StringBuilder text = new StringBuilder(MAGIC + " " + VERSION + "\ngame 2048\n");
        text.append("rules ").append(start.rules()).append('\n');
        text.append("start ").append(start.board()).append('\n');
        text.append("score ").append(start.score()).append('\n');
        if (withSeed) {
            text.append("seed ").append(start.seed()).append('\n');
        }
        text.append("origin ").append(origin(record.origin())).append('\n');
        text.append("started ").append(record.started()).append('\n');
        text.append(END_OF_HEADER).append('\n');
        if (record.assisted()) {
            text.append(line(Entry.Mark.ASSISTED));
        }
        for (int index = 0; index < history.cursor(); index++) {
            text.append(line(new Entry.Moved(history.moveAt(index))));
        }
        return text.toString();
    }
}
