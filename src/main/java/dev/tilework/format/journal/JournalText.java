package dev.tilework.format.journal;

import dev.tilework.grid.Direction;
import dev.tilework.history.Entry;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Origin;
import dev.tilework.history.SnakeRecord;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes Tilework's own format, which serves as a stored game's journal and as an exported replay. */
public final class JournalText {
    private JournalText() {}

    /** Writes a game up to its cursor, to be stored and added to. */
    public static String journal(GameRecord record) {
        return TilesJournal.write(record, true);
    }

    public static String journal(SnakeRecord record) {
        return SnakeJournal.write(record);
    }

    /** Writes a game up to its cursor, to be shared. The seed of an unfinished game stays secret. */
    public static String replay(GameRecord record) {
        return TilesJournal.write(record, record.game().over() && record.origin() != Origin.Undated.IMPORTED);
    }

    public static String line(Entry entry) {
        return TilesJournal.line(entry);
    }

    public static String line(Direction step) {
        return SnakeJournal.line(step);
    }

    /** Raises a journal's version to the one that can hold autoplay's moves, and returns whether it had to. */
    public static boolean allowCoachMoves(StringBuilder journal) {
        Matcher version = Pattern.compile("(?m)^[\\h\\uFEFF\\uFFFD]*+" + JournalHeader.MAGIC + "[\\h\\uFFFD]++(\\d++)")
                .matcher(journal);
        boolean tooOld = version.find() && Integer.parseInt(version.group(1)) < JournalHeader.COACH_VERSION;
        if (tooOld) {
            journal.replace(version.start(1), version.end(1), String.valueOf(JournalHeader.COACH_VERSION));
        }
        return tooOld;
    }
}
