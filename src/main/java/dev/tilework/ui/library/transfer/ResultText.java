package dev.tilework.ui.library.transfer;

import dev.tilework.grid.Cell;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Origin;
import dev.tilework.twenty48.Board;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.GameNames;
import dev.tilework.ui.kit.text.Messages;
import java.util.List;

/** A game's result in a few lines to send to a friend, with the board in coloured squares. */
public record ResultText(GameRecord record, Messages messages) {
    /** One square for the empty cell, then one for each two tiles up to 1024, gold for 2048, and green beyond. */
    private static final List<String> SQUARES = List.of("⬛", "⬜", "🟧", "🟥", "🟪", "🟦", "🟨", "🟩");

    private static final int GOLD_EXPONENT = 11;

    public String title() {
        return "Tilework · " + new GameNames(messages).title(record);
    }

    public String score() {
        return messages.get(
                "sharedScore",
                messages.number(record.game().score()),
                record.game().board().topTile());
    }

    public String effort() {
        return Figures.joined(
                messages.count("moves", record.game().moves()),
                messages.get(
                        record.origin() == Origin.Undated.IMPORTED
                                ? "imported"
                                : record.assisted() ? "assisted" : "unassisted"));
    }

    public String whole() {
        Board board = record.game().board();
        StringBuilder text = new StringBuilder(String.join("\n", title(), score(), effort()));
        for (int index = 0; index < board.size().cells(); index++) {
            Cell cell = board.size().cellAt(index);
            text.append(cell.column() == 0 ? "\n" : "").append(square(board.valueAt(cell)));
        }
        return text.toString();
    }

    private static String square(long value) {
        int exponent = value == 0 ? 0 : Long.numberOfTrailingZeros(value);
        return SQUARES.get(exponent > GOLD_EXPONENT ? SQUARES.size() - 1 : (exponent + 1) / 2);
    }
}
