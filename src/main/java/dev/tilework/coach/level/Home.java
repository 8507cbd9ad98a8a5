package dev.tilework.coach.level;

import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.FlatBoard;
import dev.tilework.coach.board.PackedBoard;
import dev.tilework.coach.board.Symmetry;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where a player builds: a corner, and the outer line that runs from it.
 *
 * @param upright whether that line is a column, and not a row
 */
public record Home(Corner corner, boolean upright) {
    /** A smaller tile lies in a corner by chance, and does not overrule the corner that the player chose. */
    public static final long SMALLEST_TELLING_TILE = 32;

    /** Most people build along a row, so a column counts only if it holds this many times as much. */
    private static final double COLUMN_EDGE = 1.5;

    /** Returns the home in the corner that holds the largest tile, else in the chosen one, else in the heaviest. */
    public static Home of(Board board, Optional<Corner> chosen) {
        Corner corner = chosen.filter(own -> board.topTile() < SMALLEST_TELLING_TILE || holdsLargest(own, board))
                .or(() -> held(board))
                .or(() -> chosen)
                .orElseGet(() -> heaviest(Stream.of(Corner.values()), board).orElseThrow());
        Home row = new Home(corner, false);
        Home column = new Home(corner, true);
        return column.besideCorner(board) > COLUMN_EDGE * row.besideCorner(board) ? column : row;
    }

    /** Returns the corner that holds the largest tile, if one does. */
    public static Optional<Corner> held(Board board) {
        return heaviest(Stream.of(Corner.values()).filter(corner -> holdsLargest(corner, board)), board);
    }

    private static boolean holdsLargest(Corner corner, Board board) {
        return board.valueAt(corner.cell(board.size())) == board.topTile();
    }

    private static Optional<Corner> heaviest(Stream<Corner> corners, Board board) {
        return corners.reduce((first, second) -> weight(second, board) > weight(first, board) ? second : first);
    }

    private static double weight(Corner corner, Board board) {
        double weight = 0;
        for (Tile tile : board.tiles()) {
            weight += Math.scalb((double) tile.value(), -corner.distanceTo(tile.cell(), board.size()));
        }
        return weight;
    }

    private long besideCorner(Board board) {
        long sum = -board.valueAt(corner.cell(board.size()));
        for (Cell cell : line(board.size())) {
            sum += board.valueAt(cell);
        }
        return sum;
    }

    /** Returns the side that the line lies on: {@code DOWN} for the bottom row. */
    public Direction side() {
        return upright ? corner.columnSide() : corner.rowSide();
    }

    /** Returns the direction that pulls the line off its edge, which good players all but never press. */
    public Direction shunned() {
        return side().opposite();
    }

    /** Returns the line's cells, from the corner on. */
    public List<Cell> line(Size size) {
        Direction along = (upright ? corner.rowSide() : corner.columnSide()).opposite();
        List<Cell> cells = new ArrayList<>();
        for (Cell cell = corner.cell(size); size.contains(cell); cell = cell.next(along)) {
            cells.add(cell);
        }
        return cells;
    }

    public boolean isLineFull(Board board) {
        return line(board.size()).stream().allMatch(cell -> board.valueAt(cell) != 0);
    }

    /** Returns whether the largest tile is in this corner. */
    public boolean holdsLargest(Board board) {
        return holdsLargest(corner, board);
    }

    /** Returns a 4x4 board as the model players see it, with this home at the top left and along the top row. */
    long packed(Board board) {
        byte[] exponents = FlatBoard.exponents(board);
        for (int cell = 0; cell < exponents.length; cell++) {
            exponents[cell] = (byte) Math.min(PackedBoard.MAX_EXPONENT, exponents[cell]);
        }
        return symmetry().board(PackedBoard.pack(exponents, board.size()));
    }

    /** Returns a direction's number on such a packed board. */
    int way(Direction direction) {
        return symmetry().way(Directions.way(direction));
    }

    /** Returns the turn that lays a board down so. */
    public Symmetry symmetry() {
        boolean bottom = corner.rowSide() == Direction.DOWN;
        boolean right = corner.columnSide() == Direction.RIGHT;
        return upright ? new Symmetry(true, bottom, right) : new Symmetry(false, right, bottom);
    }
}
