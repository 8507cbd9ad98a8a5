package dev.tilework.format.journal;

import dev.tilework.format.input.EncodedText;
import dev.tilework.format.input.Limits;
import dev.tilework.format.input.ReadResult;
import dev.tilework.format.input.RecordedMoves;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.history.Entry;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Origin;
import dev.tilework.history.SnakeRecord;
import dev.tilework.history.StoredGame;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import dev.tilework.snake.SnakeGame;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Move;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Reads what {@link JournalText} writes, checking every move. One reader reads one text, once. */
public final class JournalReader {
    private static final int MOST_HEADER_LINES = 64;

    private final Iterator<String> lines;
    private final Map<String, String> header = new HashMap<>();
    private long linesRead;
    private long soundLines;
    private boolean mendedHeader;

    private interface LinePlayer<T> {
        T play(T record, String line) throws Refusal;
    }

    public JournalReader(EncodedText text) {
        lines = text.lines().iterator();
    }

    public static boolean recognises(String head) {
        return head.startsWith(JournalText.MAGIC);
    }

    public static long countMoves(EncodedText text) {
        return text.lines()
                .filter(line -> line.length() > 1 && JournalText.LETTERS.indexOf(line.charAt(0)) >= 0)
                .limit(Limits.MOVES + 1L)
                .count();
    }

    public static Origin origin(String text) {
        String[] parts = text.split(" ", 2);
        return parts.length == 2 && (parts[0].equals("daily") || parts[0].equals("daily-again"))
                ? new Origin.Daily(LocalDate.parse(parts[1]), parts[0].equals("daily"))
                : Origin.Undated.valueOf(text.toUpperCase(Locale.ROOT));
    }

    /** Reads a stored game. Header lines that the moves of 2048 do not depend on are made up if they are damaged. */
    public ReadResult<StoredGame> read() throws Refusal {
        readHeader();
        if (header.containsKey("start")) {
            mend("seed", "0", Long::parseLong);
            mend("origin", JournalText.origin(Origin.Undated.CHOSEN), JournalReader::origin);
            mend("started", Instant.EPOCH.toString(), Instant::parse);
        }
        return readGame();
    }

    /** Reads a shared replay, which may leave out its seed and date, and is held to the limits. */
    public ReadResult<StoredGame> readAsImport(long seed, Instant now) throws Refusal {
        readHeader();
        header.putIfAbsent("seed", String.valueOf(seed));
        header.putIfAbsent("started", now.toString());
        boolean assisted = header.containsKey("origin")
                && field("origin", JournalReader::origin).assistedFromStart();
        header.put("origin", JournalText.origin(assisted ? Origin.Undated.CHOSEN : Origin.Undated.IMPORTED));
        if (header.containsKey("start") && field("start", Board::parse).topTile() > 1L << Limits.TILE_EXPONENT) {
            throw new Refusal(Code.START_TILE_TOO_LARGE);
        }
        return readGame();
    }

    /** Returns how many lines, from the top, were read without fault. */
    public long soundLines() {
        return soundLines;
    }

    public boolean mendedHeader() {
        return mendedHeader;
    }

    private void mend(String name, String standIn, Function<String, ?> parser) {
        try {
            field(name, parser);
        } catch (Refusal damaged) {
            header.put(name, standIn);
            mendedHeader = true;
        }
    }

    private void readHeader() throws Refusal {
        String[] first = nextLine().orElse("").split("\\h++", 2);
        if (first.length < 2 || !first[0].equals(JournalText.MAGIC) || !first[1].matches("[1-9]\\d*+")) {
            throw new Refusal(Code.NO_FORMAT_LINE);
        }
        if (!first[1].equals(String.valueOf(JournalText.VERSION))) {
            throw new Refusal(Code.NEWER_FORMAT, Problem.quote(first[1]));
        }
        for (int count = 0; count < MOST_HEADER_LINES; count++) {
            String[] field = nextLine().orElse("").split("\\h++", 2);
            if (field[0].equals(JournalText.END_OF_HEADER)) {
                soundLines = linesRead;
                return;
            }
            header.put(field[0], field.length > 1 ? field[1] : "");
        }
        throw new Refusal(Code.HEADER_CUT_OFF);
    }

    private ReadResult<StoredGame> readGame() throws Refusal {
        long seed = field("seed", Long::parseLong);
        Instant started = field("started", Instant::parse);
        String game = field("game", name -> name);
        if (game.equals("snake")) {
            SnakeRecord start = SnakeRecord.begin(SnakeGame.start(field("rules", SnakeOptions::parse), seed), started);
            return readEntries(
                    start, JournalReader::step, record -> record.game().steps());
        }
        if (!game.equals("2048")) {
            throw new Refusal(Code.UNKNOWN_GAME, Problem.quote(game));
        }
        long score = Limits.score(field("score", text -> text));
        Game start = Game.from(field("rules", Rules::parse), field("start", Board::parse), score, seed);
        return readEntries(
                GameRecord.begin(start, field("origin", JournalReader::origin), started),
                (record, line) -> RecordedMoves.play(record, entry(line)),
                record -> record.game().moves());
    }

    private <T extends StoredGame> ReadResult<StoredGame> readEntries(
            T start, LinePlayer<T> player, ToIntFunction<T> moves) {
        T record = start;
        for (Optional<String> line = nextLine(); line.isPresent(); line = nextLine()) {
            try {
                record = player.play(record, line.get());
                soundLines = linesRead;
            } catch (Refusal e) {
                return ReadResult.stoppedAt(
                        record, moves.applyAsInt(record) + 1L, Problem.of(Code.ON_LINE, e.problem(), linesRead));
            }
        }
        return ReadResult.intact(record);
    }

    private static SnakeRecord step(SnakeRecord record, String line) throws Refusal {
        if (line.length() != 1 || record.game().over()) {
            throw unreadable(line);
        }
        return record.then(direction(line));
    }

    private static Entry entry(String line) throws Refusal {
        return switch (line) {
            case "undo" -> Entry.Mark.UNDO;
            case "redo" -> Entry.Mark.REDO;
            case "assisted" -> Entry.Mark.ASSISTED;
            default -> new Entry.Moved(move(line));
        };
    }

    private static Move move(String line) throws Refusal {
        StringTokenizer words = new StringTokenizer(line, " \t\u00A0");
        if (words.countTokens() != 4) {
            throw unreadable(line);
        }
        String way = words.nextToken();
        String time = words.nextToken();
        String value = words.nextToken();
        String cell = words.nextToken();
        if (way.length() != 1 || cell.length() != 2) {
            throw unreadable(line);
        }
        try {
            Tile tile = new Tile(new Cell(cell.charAt(1) - '1', cell.charAt(0) - 'a'), Integer.parseInt(value));
            return RecordedMoves.move(
                    direction(line), tile, time.equals("?") ? Move.UNTIMED : Integer.parseUnsignedInt(time));
        } catch (NumberFormatException e) {
            throw unreadable(line);
        }
    }

    private static Direction direction(String line) throws Refusal {
        int index = JournalText.LETTERS.indexOf(line.charAt(0));
        if (index < 0) {
            throw unreadable(line);
        }
        return JournalText.DIRECTIONS.get(index);
    }

    private static Refusal unreadable(String line) {
        return new Refusal(Code.NOT_A_MOVE, Problem.quote(line));
    }

    private <T> T field(String name, Function<String, T> parser) throws Refusal {
        String text = header.get(name);
        if (text == null) {
            throw new Refusal(Code.HEADER_LACKS, name);
        }
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException | DateTimeException e) {
            throw new Refusal(Code.HEADER_UNREADABLE, name, Problem.quote(text));
        }
    }

    /** Returns the next line that says something: not blank, no comment, no code fence. */
    private Optional<String> nextLine() {
        while (lines.hasNext()) {
            String line = lines.next()
                    .replace('\uFEFF', ' ')
                    .replace('\u00A0', ' ')
                    .replace('\u001A', ' ')
                    .strip();
            linesRead++;
            if (!line.isEmpty() && line.charAt(0) != '#' && line.charAt(0) != '`') {
                return Optional.of(line);
            }
        }
        return Optional.empty();
    }
}
