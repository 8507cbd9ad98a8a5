package dev.tilework.learn;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import dev.tilework.history.GameRecord;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/** A position to play from, and the ways to change it. Changing its tiles drops the score, which they no longer earn. */
public record Setup(Rules rules, Board board, long score) {
    public Setup {
        if (score < 0) {
            throw new IllegalArgumentException("A score cannot be " + score + ".");
        }
    }

    public Setup(Rules rules, Board board) {
        this(rules, board, 0);
    }

    public static Setup of(Game game) {
        return new Setup(game.rules(), game.board(), game.score());
    }

    /** Reads the form that {@link #text()} gives. */
    static Setup parse(String text) {
        Fields fields = Fields.of(text, ",", 3);
        return new Setup(
                Rules.parse(fields.text(0)), Board.parse(fields.text(2)), GameRecord.parseScore(fields.text(1)));
    }

    String text() {
        return rules + "," + score + "," + board;
    }

    public Game start(long seed) {
        return Game.from(rules, board, score, seed);
    }

    /** Puts a tile on a cell, or empties the cell if the value is 0. */
    public Setup with(Cell cell, long value) {
        return value == board.valueAt(cell)
                ? this
                : new Setup(rules, draw(board.size(), place -> place.equals(cell) ? value : board.valueAt(place)));
    }

    public Setup under(Rules others) {
        return new Setup(others, board, score);
    }

    public Setup cleared() {
        return new Setup(rules, Board.empty(board.size()));
    }

    /** Adds or cuts rows at the bottom and columns at the right. */
    public Setup resized(Size size) {
        return size.equals(board.size())
                ? this
                : new Setup(rules, draw(size, cell -> board.size().contains(cell) ? board.valueAt(cell) : 0));
    }

    /** Turns the board a quarter clockwise. */
    public Setup rotated() {
        return transposed().mirrored();
    }

    /** Swaps left and right. */
    public Setup mirrored() {
        int last = board.size().columns() - 1;
        return rearranged(board.size(), cell -> new Cell(cell.row(), last - cell.column()));
    }

    Setup upsideDown() {
        int last = board.size().rows() - 1;
        return rearranged(board.size(), cell -> new Cell(last - cell.row(), cell.column()));
    }

    Setup transposed() {
        Size size = new Size(board.size().columns(), board.size().rows());
        return rearranged(size, cell -> new Cell(cell.column(), cell.row()));
    }

    private Setup rearranged(Size size, UnaryOperator<Cell> source) {
        return new Setup(rules, draw(size, cell -> board.valueAt(source.apply(cell))), score);
    }

    private static Board draw(Size size, ToLongFunction<Cell> values) {
        Board drawn = Board.empty(size);
        for (int index = 0; index < size.cells(); index++) {
            Cell cell = size.cellAt(index);
            long value = values.applyAsLong(cell);
            drawn = value == 0 ? drawn : drawn.with(new Tile(cell, value));
        }
        return drawn;
    }
}
