package dev.tilework.format;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.tilework.grid.Cell;
import dev.tilework.twenty48.Board;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The saved state of the original web game. */
final class WebSave {
    private static final Pattern KEY = Pattern.compile("\\{\\s*+\"[A-Za-z]\\w*+\"\\s*+:");

    private WebSave() {}

    static boolean recognises(String text) {
        return KEY.matcher(text).find();
    }

    static Position read(String text) throws Refusal {
        JsonElement state = parse(text);
        JsonElement grid = member(state, "grid", "The JSON");
        String written = number(member(grid, "size", "The JSON's grid"));
        if (!written.matches("\\d{1,9}")) {
            throw new Refusal("The grid's size, " + Refusal.quote(written) + ", is not a whole number.");
        }
        int side = Integer.parseInt(written);
        Board board = Board.empty(Limits.size(side, side));
        JsonArray columns = list(member(grid, "cells", "The JSON's grid"), side, "The grid's list of columns");
        for (int column = 0; column < side; column++) {
            JsonArray cells = list(columns.get(column), side, "The grid's column " + (column + 1));
            for (int row = 0; row < side; row++) {
                board = cells.get(row).isJsonNull() ? board : place(board, new Cell(row, column), cells.get(row));
            }
        }
        JsonElement score = state.getAsJsonObject().get("score");
        return new Position(board, score == null ? 0 : Limits.score(number(score)));
    }

    private static Board place(Board board, Cell cell, JsonElement tile) throws Refusal {
        String name = "The tile in row " + (cell.row() + 1) + ", column " + (cell.column() + 1);
        String value = number(member(tile, "value", name));
        JsonElement position = tile.getAsJsonObject().get("position");
        if (position != null
                && !(number(member(position, "x", name)).equals(String.valueOf(cell.column()))
                        && number(member(position, "y", name)).equals(String.valueOf(cell.row())))) {
            throw new Refusal(name + " gives another place as its position.");
        }
        return Limits.place(board, cell, value);
    }

    private static JsonElement parse(String text) throws Refusal {
        try {
            return JsonParser.parseString(text);
        } catch (JsonParseException e) {
            Matcher place = Pattern.compile("line \\d+ column \\d+").matcher(String.valueOf(e.getMessage()));
            throw new Refusal("The JSON is broken" + (place.find() ? " at " + place.group() : "") + ".");
        }
    }

    private static JsonElement member(JsonElement holder, String name, String holderName) throws Refusal {
        JsonElement member = holder.isJsonObject() ? holder.getAsJsonObject().get(name) : null;
        if (member == null) {
            throw new Refusal(holderName + " has no \"" + name + "\", so this is not a saved game of 2048.");
        }
        return member;
    }

    private static JsonArray list(JsonElement element, int length, String name) throws Refusal {
        if (!element.isJsonArray() || element.getAsJsonArray().size() != length) {
            throw new Refusal(name + " does not have " + length + " entries, as its size says.");
        }
        return element.getAsJsonArray();
    }

    private static String number(JsonElement element) {
        return (element.isJsonPrimitive() ? element.getAsString() : element.toString()).replaceFirst("\\.0+$", "");
    }
}
