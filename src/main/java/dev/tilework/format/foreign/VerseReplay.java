package dev.tilework.format.foreign;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tilework.format.input.EncodedText;
import dev.tilework.format.input.Limits;
import dev.tilework.format.input.ReadResult;
import dev.tilework.format.input.RecordedMoves;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.history.Entry;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Origin;
import dev.tilework.job.Progress;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Move;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.time.Instant;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The replays of 2048verse: a header, then three digits of base 128 for each record. */
public final class VerseReplay {
    private static final Pattern HEADER = Pattern.compile("(\\d{1,6})x(\\d{1,6})-[^_\\s]{0,64}+_");
    private static final String DIGITS = digits();
    private static final List<Direction> DIRECTIONS =
            List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT);
    private static final int RECORD = 3;
    private static final int OPENING_TILES = 2;

    private VerseReplay() {}

    private static String digits() {
        StringBuilder digits = new StringBuilder("0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
        IntStream.rangeClosed(0xC0, 0xFF).forEach(digits::appendCodePoint);
        return digits.append("\u00A4\u00BE").toString();
    }

    public static boolean recognises(String head) {
        return HEADER.matcher(head).lookingAt();
    }

    /** Writes the moves up to the cursor, in Latin-1 as the site does. */
    public static byte[] write(History history) throws Refusal {
        Game start = history.start();
        if (start.rules() != Rules.CLASSIC) {
            throw new Refusal(Code.VERSE_CANNOT_HOLD_RULES, start.rules());
        }
        List<Tile> opening = start.board().tiles();
        if (opening.size() != OPENING_TILES || start.board().topTile() > 4 || start.score() != 0) {
            throw new Refusal(Code.VERSE_CANNOT_HOLD_START);
        }
        StringBuilder text = new StringBuilder(start.board().size() + "-1_");
        opening.forEach(tile -> append(text, new Move(Direction.UP, tile, Move.UNTIMED)));
        IntStream.range(0, history.cursor()).forEach(index -> append(text, history.moveAt(index)));
        return text.toString().getBytes(ISO_8859_1);
    }

    private static void append(StringBuilder text, Move move) {
        Cell cell = move.newTile().cell();
        int bits = DIRECTIONS.indexOf(move.direction())
                | (move.newTile().value() == 4 ? 1 << 2 : 0)
                | (cell.column() << 4)
                | (cell.row() << 7)
                | (VerseTime.encode(move.millis()) << 10);
        text.append(DIGITS.charAt(bits >> 14))
                .append(DIGITS.charAt((bits >> 7) & 127))
                .append(DIGITS.charAt(bits & 127));
    }

    public static ReadResult<GameRecord> read(EncodedText encoded, long seed, Instant now, Progress progress)
            throws Refusal {
        String text = unwrapped(encoded.orLatin1());
        Matcher header = HEADER.matcher(text);
        if (!header.find()) {
            throw new Refusal(Code.VERSE_BROKEN_HEADER);
        }
        Size size = Limits.size(Integer.parseInt(header.group(1)), Integer.parseInt(header.group(2)));
        int firstMove = header.end() + OPENING_TILES * RECORD;
        Limits.checkMoves((text.length() - firstMove) / RECORD);
        Game start = Game.from(Rules.CLASSIC, opening(text, header.end(), size), 0, seed);
        GameRecord record = GameRecord.begin(start, Origin.Undated.IMPORTED, now);
        for (int at = firstMove; at < text.length(); at += RECORD) {
            Limits.checkWanted(progress, record.game().moves(), (double) at / text.length());
            try {
                record = RecordedMoves.play(record, new Entry.Moved(decode(text, at)));
            } catch (Refusal e) {
                return ReadResult.stoppedAt(record, record.game().moves() + 1L, e.problem());
            }
        }
        return ReadResult.intact(record);
    }

    /** Joins the lines that a mail or chat program may have made, and mends letters that were split from accents. */
    private static String unwrapped(EncodedText encoded) throws Refusal {
        StringBuilder text = new StringBuilder();
        char[] block = new char[1 << 16];
        long letters = 0;
        try (Reader reader = encoded.reader()) {
            for (int count = reader.read(block); count > 0; count = reader.read(block)) {
                for (int index = 0; index < count; index++) {
                    char character = block[index];
                    if (!Character.isWhitespace(character) && "`\uFEFF\u00A0\u200B\u001A".indexOf(character) < 0) {
                        text.append(character);
                        letters += Character.getType(character) == Character.NON_SPACING_MARK ? 0 : 1;
                    }
                }
                Limits.checkMoves(Math.max(letters, text.length() / 2) / RECORD - block.length);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return letters == text.length() ? text.toString() : Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    private static Board opening(String text, int at, Size size) throws Refusal {
        Board board = Board.empty(size);
        for (int number = 0; number < OPENING_TILES; number++) {
            try {
                Tile tile = decode(text, at + number * RECORD).newTile();
                if (!size.contains(tile.cell()) || board.valueAt(tile.cell()) != 0) {
                    throw new Refusal(RecordedMoves.misplaced(tile.cell(), size));
                }
                board = board.with(tile);
            } catch (Refusal e) {
                throw new Refusal(Code.DAMAGED_AT_START, number + 1, e.problem());
            }
        }
        return board;
    }

    private static Move decode(String text, int at) throws Refusal {
        if (at + RECORD > text.length()) {
            throw new Refusal(Code.VERSE_CUT_OFF);
        }
        int bits = 0;
        for (int index = at; index < at + RECORD; index++) {
            int digit = DIGITS.indexOf(text.charAt(index));
            if (digit < 0) {
                throw new Refusal(Code.VERSE_BAD_CHARACTER, Problem.quote(text.substring(index, index + 1)));
            }
            bits = (bits << 7) | digit;
        }
        Tile tile = new Tile(new Cell((bits >> 7) & 7, (bits >> 4) & 7), 2L << ((bits >> 2) & 3));
        return RecordedMoves.move(DIRECTIONS.get(bits & 3), tile, VerseTime.decode(bits >> 10));
    }
}
