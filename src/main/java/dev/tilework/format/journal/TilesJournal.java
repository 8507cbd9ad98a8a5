package dev.tilework.format.journal;

import dev.tilework.format.input.RecordedMoves;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.history.Entry;
import dev.tilework.history.GameRecord;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Move;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.util.Locale;
import java.util.Optional;
import java.util.StringTokenizer;

/** What a journal holds of a game of 2048: its start, and a line for each entry. */
final class TilesJournal {
    static final String GAME = "2048";

    private static final String COACH = "coach";

    private TilesJournal() {}

    /** Writes the moves up to the cursor. */
    static String write(GameRecord record, boolean withSeed) {
        int moves = record.history().cursor();
        Game start = record.history().start();
        boolean coached = false;
        for (int move = 0; move < moves && !coached; move++) {
            coached = record.byCoach(move);
        }
        JournalHeader header = new JournalHeader(coached ? JournalHeader.COACH_VERSION : JournalHeader.FIRST_VERSION);
        header.set("game", GAME);
        header.set("rules", start.rules());
        header.set("start", start.board());
        header.set("score", start.score());
        if (withSeed) {
            header.set("seed", start.seed());
        }
        header.set("origin", HeaderValues.text(record.origin()));
        header.set("started", record.started());
        StringBuilder text = header.text().append(record.assisted() ? line(Entry.Mark.ASSISTED) : "");
        for (int move = 0; move < moves; move++) {
            text.append(line(record.entryAt(move)));
        }
        return text.toString();
    }

    /** The cell comes last and has a fixed length, so that a line which is cut short can never be read as whole. */
    static String line(Entry entry) {
        if (!(entry instanceof Entry.Moved moved)) {
            return ((Entry.Mark) entry).name().toLowerCase(Locale.ROOT) + "\n";
        }
        Move move = moved.move();
        Cell cell = move.newTile().cell();
        return (moved.byCoach() ? COACH + " " : "") + DirectionLetters.of(move.direction()) + " "
                + (move.millis() == Move.UNTIMED ? "?" : String.valueOf(move.millis())) + " "
                + move.newTile().value() + " " + (char) ('a' + cell.column()) + (cell.row() + 1) + "\n";
    }

    static boolean looksLikeAMove(String line) {
        return line.length() > 1 && (DirectionLetters.isLetter(line.charAt(0)) || line.startsWith(COACH));
    }

    static GameRecord begin(JournalHeader header) throws Refusal {
        long score = header.get("score", GameRecord::parseScore);
        Game start =
                Game.from(header.get("rules", Rules::parse), header.get("start", Board::parse), score, header.seed());
        return GameRecord.begin(start, header.get("origin", HeaderValues::origin), header.started());
    }

    static GameRecord play(GameRecord record, String line) throws Refusal {
        Entry entry = switch (line) {
            case "undo" -> Entry.Mark.UNDO;
            case "redo" -> Entry.Mark.REDO;
            case "assisted" -> Entry.Mark.ASSISTED;
            default -> moved(line);
        };
        return RecordedMoves.play(record, entry);
    }

    private static Entry moved(String line) throws Refusal {
        StringTokenizer words = new StringTokenizer(line, " \t");
        boolean byCoach = line.startsWith(COACH) && words.nextToken().equals(COACH);
        if (words.countTokens() != 4 || byCoach != line.startsWith(COACH)) {
            throw unreadable(line);
        }
        Optional<Direction> way = DirectionLetters.parse(words.nextToken());
        String time = words.nextToken();
        String value = words.nextToken();
        String cell = words.nextToken();
        if (way.isEmpty() || cell.length() != 2) {
            throw unreadable(line);
        }
        try {
            Tile tile = new Tile(new Cell(cell.charAt(1) - '1', cell.charAt(0) - 'a'), Integer.parseInt(value));
            int millis = time.equals("?") ? Move.UNTIMED : Integer.parseUnsignedInt(time);
            return new Entry.Moved(RecordedMoves.move(way.get(), tile, millis), byCoach);
        } catch (NumberFormatException e) {
            throw unreadable(line);
        }
    }

    private static Refusal unreadable(String line) {
        return new Refusal(Code.NOT_A_MOVE, Problem.quote(line));
    }
}
