package dev.tilework.ui.library.transfer;

import dev.tilework.grid.Cell;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Milestone;
import dev.tilework.history.Origin;
import dev.tilework.twenty48.Board;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.GameNames;
import dev.tilework.ui.kit.text.Messages;
import java.util.List;

/** A game's result in a few lines to send to a friend, with how it went and its last board in coloured squares. */
public record ResultText(GameRecord record, Messages messages) {
    /** One square for the empty cell, then one for each two tiles up to 1024, gold for 2048, and green beyond. */
    private static final List<String> SQUARES = List.of("⬛", "⬜", "🟧", "🟥", "🟪", "🟦", "🟨", "🟩");

    private static final int GOLD_EXPONENT = 11;
    private static final int MILESTONES_TOLD = 3;
    private static final int STRETCHES = 10;
    private static final int LOOKS_A_STRETCH = 4;
    private static final double ROOMY_SHARE = 0.35;
    private static final double TIGHT_SHARE = 0.2;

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
        List<Milestone> made = record.achievements().milestones();
        for (Milestone step : made.subList(Math.max(0, made.size() - MILESTONES_TOLD), made.size())) {
            text.append('\n')
                    .append(square(step.tile()))
                    .append(' ')
                    .append(messages.get("madeIn", step.tile(), messages.count("moves", step.moves())));
        }
        if (record.game().moves() >= STRETCHES * LOOKS_A_STRETCH) {
            text.append('\n').append(messages.get("sharedRoom", room())).append('\n');
        }
        for (int index = 0; index < board.size().cells(); index++) {
            Cell cell = board.size().cellAt(index);
            text.append(cell.column() == 0 ? "\n" : "").append(square(board.valueAt(cell)));
        }
        return text.toString();
    }

    /** One square for each tenth of the game: green where the board had room, and red where it was nearly full. */
    private String room() {
        StringBuilder strip = new StringBuilder();
        for (int stretch = 0; stretch < STRETCHES; stretch++) {
            double free = 0;
            for (int look = 1; look <= LOOKS_A_STRETCH; look++) {
                long move = (long) record.game().moves()
                        * (stretch * LOOKS_A_STRETCH + look)
                        / (STRETCHES * LOOKS_A_STRETCH);
                Board board = record.history().seek((int) move).current().board();
                free += (1 - (double) board.tiles().size() / board.size().cells()) / LOOKS_A_STRETCH;
            }
            strip.append(free >= ROOMY_SHARE ? "🟩" : free >= TIGHT_SHARE ? "🟨" : "🟥");
        }
        return strip.toString();
    }

    private static String square(long value) {
        int exponent = value == 0 ? 0 : Long.numberOfTrailingZeros(value);
        return SQUARES.get(exponent > GOLD_EXPONENT ? SQUARES.size() - 1 : (exponent + 1) / 2);
    }
}
