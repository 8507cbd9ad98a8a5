package dev.tilework.format.foreign;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.tilework.format.input.Limits;
import dev.tilework.format.input.Phrase;
import dev.tilework.format.input.Refusal;
import dev.tilework.grid.Cell;
import dev.tilework.twenty48.Board;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The saved state of the original web game. */
public final class WebSave {
    private static final Pattern KEY = Pattern.compile("\\{\\s*+\"[A-Za-z]\\w*+\"\\s*+:");

    private WebSave() {}

    public static boolean recognises(String text) {
        return KEY.matcher(text).find();
    }

    public static Position read(String text) throws Refusal {
        JsonElement state = parse(text);
        JsonElement grid = member(state, "grid", Phrase.of("The JSON"));
        Phrase gridName = Phrase.of("The JSON's grid");
        String written = number(member(grid, "size", gridName));
        if (!written.matches("\\d{1,9}")) {
            throw new Refusal("The grid's size, {0}, is not a whole number.", Refusal.quote(written));
        }
        int side = Integer.parseInt(written);
        Board board = Board.empty(Limits.size(side, side));
        JsonArray columns = list(member(grid, "cells", gridName), side, Phrase.of("The grid's list of columns"));
        for (int column = 0; column < side; column++) {
            JsonArray cells = list(columns.get(column), side, Phrase.of("The grid's column {0}", column + 1));
            for (int row = 0; row < side; row++) {
                board = cells.get(row).isJsonNull() ? board : place(board, new Cell(row, column), cells.get(row));
            }
        }
        JsonElement score = state.getAsJsonObject().get("score");
        return new Position(board, score == null ? 0 : Limits.score(number(score)));
    }

    private static Board place(Board board, Cell cell, JsonElement tile) throws Refusal {
        Phrase name = Phrase.of("The tile in {0}", Limits.placeOf(cell));
        String value = number(member(tile, "value", name));
        JsonElement position = tile.getAsJsonObject().get("position");
        if (position != null
                && !(number(member(position, "x", name)).equals(String.valueOf(cell.column()))
                        && number(member(position, "y", name)).equals(String.valueOf(cell.row())))) {
            throw new Refusal("{0} gives another place as its position.", name);
        }
        return Limits.place(board, cell, value);
    }

    private static JsonElement parse(String text) throws Refusal {
        try {
            return JsonParser.parseString(text);
        } catch (JsonParseException e) {
            Matcher place = Pattern.compile("line (\\d+) column (\\d+)").matcher(String.valueOf(e.getMessage()));
            throw place.find()
                    ? new Refusal("The JSON is broken at line {0} column {1}.", place.group(1), place.group(2))
                    : new Refusal("The JSON is broken.");
        }
    }

    private static JsonElement member(JsonElement holder, String name, Phrase holderName) throws Refusal {
        JsonElement member = holder.isJsonObject() ? holder.getAsJsonObject().get(name) : null;
        if (member == null) {
            throw new Refusal("{0} has no \"{1}\", so this is not a saved game of 2048.", holderName, name);
        }
        return member;
    }

    private static JsonArray list(JsonElement element, int length, Phrase name) throws Refusal {
        if (!element.isJsonArray() || element.getAsJsonArray().size() != length) {
            throw new Refusal("{0} does not have {1} entries, as its size says.", name, length);
        }
        return element.getAsJsonArray();
    }

    private static String number(JsonElement element) {
        return (element.isJsonPrimitive() ? element.getAsString() : element.toString()).replaceFirst("\\.0+$", "");
    }
}
