package dev.tilework.format.typed;

import dev.tilework.format.input.CleanText;
import dev.tilework.format.input.Limits;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Tile;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A board as one character a cell: the exponent in base 36. */
public final class PositionCode {
    private static final int RADIX = 36;
    private static final Pattern LINK = Pattern.compile("(?i)2048verse\\.com/p/(?:0x)?([0-9a-z]*+)");
    private static final Pattern BARE = Pattern.compile("(?i)\"?(?:0x)?([0-9a-z]{4,}+)\"?");

    private PositionCode() {}

    public static String write(Board board) throws Refusal {
        if (!sizeOf(board.size().cells()).equals(Optional.of(board.size()))) {
            throw new Refusal(Code.CODE_CANNOT_HOLD_SIZE, board.size());
        }
        if (board.topTile() > 1L << Limits.TILE_EXPONENT) {
            throw new Refusal(Code.CODE_CANNOT_HOLD_TILE);
        }
        StringBuilder code = new StringBuilder();
        for (int index = 0; index < board.size().cells(); index++) {
            long value = board.valueAt(board.size().cellAt(index));
            code.append(Character.forDigit(value == 0 ? 0 : Long.numberOfTrailingZeros(value), RADIX));
        }
        return code.toString();
    }

    /** Finds the code in a link, or standing alone, perhaps under a title. */
    public static Optional<String> find(String text) {
        Matcher link = LINK.matcher(text);
        if (link.find()) {
            return Optional.of(link.group(1));
        }
        List<String> lines = CleanText.filledLines(text);
        if (lines.size() != 1 && !(lines.size() == 2 && Titles.hasWord(lines.get(0)))) {
            return Optional.empty();
        }
        Matcher bare = BARE.matcher(lines.get(lines.size() - 1));
        return bare.matches() ? Optional.of(bare.group(1)) : Optional.empty();
    }

    public static Board read(String code) throws Refusal {
        Size size = sizeOf(code.length())
                .orElseThrow(() ->
                        new Refusal(Code.CODE_LENGTH, Problem.quote(code), Problem.of(Code.CELLS, code.length())));
        Board board = Board.empty(size);
        for (int index = 0; index < code.length(); index++) {
            int exponent = Character.digit(code.charAt(index), RADIX);
            Cell cell = size.cellAt(index);
            if (exponent > Limits.TILE_EXPONENT) {
                throw new Refusal(
                        Code.CODE_TILE_TOO_LARGE, Problem.quote(code.substring(index, index + 1)), Problem.place(cell));
            }
            board = exponent == 0 ? board : board.with(new Tile(cell, 1L << exponent));
        }
        return board;
    }

    private static Optional<Size> sizeOf(int cells) {
        return cells == 8 || cells == 12 ? Optional.of(new Size(cells / 4, 4)) : TypedBoard.square(cells);
    }
}
