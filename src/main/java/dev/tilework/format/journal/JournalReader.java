package dev.tilework.format.journal;

import dev.tilework.format.input.EncodedText;
import dev.tilework.format.input.Limits;
import dev.tilework.format.input.ReadResult;
import dev.tilework.history.Entry;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Origin;
import dev.tilework.history.SnakeRecord;
import dev.tilework.history.StoredGame;
import dev.tilework.job.Progress;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import java.time.Instant;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** Reads what {@link JournalText} writes, checking every move. One reader reads one text, once. */
public final class JournalReader {
    private final JournalLines lines;
    private long soundLines;
    private boolean mendedHeader;

    private interface LinePlayer<T> {
        T play(T record, String line) throws Refusal;
    }

    public JournalReader(EncodedText text) {
        this(text, Progress.UNWATCHED);
    }

    private JournalReader(EncodedText text, Progress progress) {
        lines = new JournalLines(text, progress);
    }

    public static boolean recognises(String head) {
        return head.startsWith(JournalHeader.MAGIC);
    }

    /** Reads a shared replay, which may leave out its seed and date, and is held to the limits. */
    public static ReadResult<StoredGame> readImport(EncodedText text, long seed, Instant now, Progress progress)
            throws Refusal {
        Limits.checkMoves(text.lines()
                .filter(line -> TilesJournal.looksLikeAMove(line)
                        || DirectionLetters.parse(line).isPresent())
                .limit(Limits.MOVES + 1L)
                .count());
        return new JournalReader(text, progress).readImport(seed, now);
    }

    private ReadResult<StoredGame> readImport(long seed, Instant now) throws Refusal {
        JournalHeader header = JournalHeader.read(lines);
        if (!header.has("started")) {
            header.set("started", now);
        }
        if (isSnake(header)) {
            return readSnake(header);
        }
        if (!header.has("seed")) {
            header.set("seed", seed);
        }
        boolean assisted = header.has("origin")
                && header.get("origin", HeaderValues::origin).assistedFromStart();
        header.set("origin", HeaderValues.text(Origin.Undated.IMPORTED));
        GameRecord start = TilesJournal.begin(header);
        if (start.game().board().topTile() > Limits.START_TILE) {
            throw new Refusal(Code.START_TILE_TOO_LARGE);
        }
        return readTiles(assisted ? start.then(Entry.Mark.ASSISTED) : start);
    }

    /** Reads a stored game. Header lines that its moves do not depend on are made up if they are damaged. */
    public ReadResult<StoredGame> read() throws Refusal {
        JournalHeader header = JournalHeader.read(lines);
        mendedHeader = header.mend("started", Instant.EPOCH, HeaderValues::started);
        if (isSnake(header)) {
            return readSnake(header);
        }
        mendedHeader |= header.mend("seed", 0, Long::parseLong);
        mendedHeader |= header.mend("origin", HeaderValues.text(Origin.Undated.CHOSEN), HeaderValues::origin);
        return readTiles(TilesJournal.begin(header));
    }

    /** Returns how many lines, from the top, were read without fault. */
    public long soundLines() {
        return soundLines;
    }

    public boolean mendedHeader() {
        return mendedHeader;
    }

    private static boolean isSnake(JournalHeader header) throws Refusal {
        String game = header.get("game", name -> name);
        if (!game.equals(SnakeJournal.GAME) && !game.equals(TilesJournal.GAME)) {
            throw new Refusal(Code.UNKNOWN_GAME, Problem.quote(game));
        }
        return game.equals(SnakeJournal.GAME);
    }

    private ReadResult<StoredGame> readTiles(GameRecord start) throws Refusal {
        return readEntries(start, TilesJournal::play, record -> record.game().moves());
    }

    private ReadResult<StoredGame> readSnake(JournalHeader header) throws Refusal {
        return readEntries(SnakeJournal.begin(header), SnakeJournal::play, SnakeRecord::length);
    }

    private <T extends StoredGame> ReadResult<StoredGame> readEntries(
            T start, LinePlayer<T> player, ToIntFunction<T> moves) throws Refusal {
        T record = start;
        soundLines = lines.number();
        for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
            try {
                record = player.play(record, line.get());
                soundLines = lines.number();
            } catch (Refusal bad) {
                return ReadResult.stoppedAt(
                        record, moves.applyAsInt(record) + 1L, Problem.of(Code.ON_LINE, bad.problem(), lines.number()));
            }
        }
        return ReadResult.intact(record);
    }
}
