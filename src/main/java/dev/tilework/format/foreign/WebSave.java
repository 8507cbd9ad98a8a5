package dev.tilework.format.foreign;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.tilework.format.input.Limits;
import dev.tilework.format.typed.TypedBoard;
import dev.tilework.grid.Cell;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Board;
import java.util.List;

/** The saved state of the original web game, and JSON like it. */
public final class WebSave {
    /** Names under which programs keep a list of rows. "cells" is not among them, as the web game's are columns. */
    private static final List<String> NAMES_OF_ROWS = List.of("board", "grid", "rows", "tiles", "matrix");

    private WebSave() {}

    public static boolean recognises(String text) {
        return Json.occursIn(text);
    }

    public static Position read(String text) throws Refusal {
        JsonObject state = Json.objectIn(text);
        JsonElement grid = state.get("grid");
        Board board = grid != null && grid.isJsonObject() ? columns(grid) : rows(state);
        JsonElement score = state.get("score");
        return new Position(board, score == null ? 0 : Limits.score(number(score)));
    }

    /** Reads other programs' JSON, and what the command {@code show} prints, if it holds just one plain board. */
    private static Board rows(JsonObject state) throws Refusal {
        List<String> boards = NAMES_OF_ROWS.stream()
                .filter(state::has)
                .map(name -> state.get(name).toString())
                .filter(json -> json.length() > 7 && !json.contains("{"))
                .toList();
        if (boards.size() != 1) {
            throw new Refusal(Code.UNKNOWN_JSON);
        }
        return TypedBoard.read(boards.get(0));
    }

    private static Board columns(JsonElement grid) throws Refusal {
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
        return board;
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
