package dev.tilework.format.foreign;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import dev.tilework.format.input.Limits;
import dev.tilework.grid.Cell;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Board;
import java.util.regex.Pattern;

/** The saved state of the original web game. */
public final class WebSave {
    private static final Pattern KEY = Pattern.compile("\\{\\s*+\"[A-Za-z]\\w*+\"\\s*+:");

    private WebSave() {}

    public static boolean recognises(String text) {
        return KEY.matcher(text).find();
    }

    public static Position read(String text) throws Refusal {
        JsonElement state = Json.parse(text);
        JsonElement grid = member(state, "grid", Problem.of(Code.UNKNOWN_JSON));
        String written = number(member(grid, "size", Problem.of(Code.WEB_GRID_LACKS, "size")));
        if (!written.matches("\\d{1,9}")) {
            throw new Refusal(Code.WEB_BAD_SIZE, Problem.quote(written));
        }
        int side = Integer.parseInt(written);
        Board board = Board.empty(Limits.size(side, side));
        JsonArray columns = list(
                member(grid, "cells", Problem.of(Code.WEB_GRID_LACKS, "cells")),
                side,
                Problem.of(Code.WEB_COLUMN_COUNT, side));
        for (int column = 0; column < side; column++) {
            JsonArray cells = list(columns.get(column), side, Problem.of(Code.WEB_COLUMN_LENGTH, column + 1, side));
            for (int row = 0; row < side; row++) {
                board = cells.get(row).isJsonNull() ? board : place(board, new Cell(row, column), cells.get(row));
            }
        }
        JsonElement score = state.getAsJsonObject().get("score");
        return new Position(board, score == null ? 0 : Limits.score(number(score)));
    }

    private static Board place(Board board, Cell cell, JsonElement tile) throws Refusal {
        Problem where = Problem.place(cell);
        String value = number(member(tile, "value", Problem.of(Code.WEB_TILE_LACKS, where, "value")));
        JsonElement position = tile.getAsJsonObject().get("position");
        Problem misplaced = Problem.of(Code.WEB_TILE_MISPLACED, where);
        if (position != null
                && !(number(member(position, "x", misplaced)).equals(String.valueOf(cell.column()))
                        && number(member(position, "y", misplaced)).equals(String.valueOf(cell.row())))) {
            throw new Refusal(misplaced);
        }
        return Limits.place(board, cell, value);
    }

    private static JsonElement member(JsonElement holder, String name, Problem ifAbsent) throws Refusal {
        JsonElement member = holder.isJsonObject() ? holder.getAsJsonObject().get(name) : null;
        if (member == null) {
            throw new Refusal(ifAbsent);
        }
        return member;
    }

    private static JsonArray list(JsonElement element, int length, Problem otherwise) throws Refusal {
        if (!element.isJsonArray() || element.getAsJsonArray().size() != length) {
            throw new Refusal(otherwise);
        }
        return element.getAsJsonArray();
    }

    private static String number(JsonElement element) {
        return (element.isJsonPrimitive() ? element.getAsString() : element.toString()).replaceFirst("\\.0+$", "");
    }
}
