package dev.tilework.format.foreign;

import dev.tilework.format.input.Limits;
import dev.tilework.grid.Cell;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Board;
import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The properties file that fx2048 saves: a value for every cell, and the score. */
public final class Fx2048Save {
    private static final Pattern LOCATION = Pattern.compile("Location_(\\d{1,6})_(\\d{1,6})");

    private Fx2048Save() {}

    public static boolean recognises(String text) {
        return LOCATION.matcher(text).find();
    }

    public static Position read(String text) throws Refusal {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(text.replace("\"", "")));
        } catch (IOException | IllegalArgumentException e) {
            throw new Refusal(Code.FX2048_BROKEN_ESCAPE);
        }
        Map<Cell, String> values = new HashMap<>();
        int side = 0;
        for (String name : properties.stringPropertyNames()) {
            Matcher location = LOCATION.matcher(name);
            if (location.matches()) {
                Cell cell = new Cell(Integer.parseInt(location.group(2)), Integer.parseInt(location.group(1)));
                values.put(cell, properties.getProperty(name).strip());
                side = Math.max(side, Math.max(cell.row(), cell.column()) + 1);
            }
        }
        Board board = Board.empty(Limits.size(side, side));
        for (int index = 0; index < side * side; index++) {
            Cell cell = board.size().cellAt(index);
            String value = values.get(cell);
            if (value == null) {
                throw new Refusal(Code.FX2048_MISSING_CELL, Problem.place(cell));
            }
            board = Limits.place(board, cell, value);
        }
        return new Position(
                board, Limits.score(properties.getProperty("score", "0").strip()));
    }
}
