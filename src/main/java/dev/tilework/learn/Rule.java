package dev.tilework.learn;

import dev.tilework.coach.level.Home;
import dev.tilework.coach.review.Habit;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.MoveResult;
import dev.tilework.twenty48.Tile;
import dev.tilework.twenty48.TileMove;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A habit as a rule that a player can check by eye. A move breaks it only where a sound move would have kept it. */
public record Rule(Habit habit, Home home) {
    /** The smallest tile that counts as a link of the chain. */
    public static final long SMALLEST_LINK = 32;

    /** With this many cells free, or fewer, a move must merge. */
    private static final int CROWDED = 3;

    /** With this many cells free, or fewer, a move must wait for {@link #PAUSE_MILLIS}. */
    private static final int TIGHT = 2;

    private static final long PAUSE_MILLIS = 2000;

    /**
     * How a move broke the rule.
     *
     * @param tiles those that show it, on the board after the move
     */
    public record Breach(Direction move, List<Tile> tiles) {}

    /** Judges a legal move, which was made this long after its board appeared. */
    public Optional<Breach> breach(Board board, Direction move, long millis) {
        if (habit == Habit.SLOW_DOWN) {
            return Optional.of(new Breach(move, List.of())).filter(hasty -> isPressing(board) && millis < PAUSE_MILLIS);
        }
        MoveResult slide = board.move(move);
        boolean excused = (habit == Habit.FULL_ROW && mergesAlongTheLine(slide))
                || soundMoves(board).stream()
                        .allMatch(other -> lapse(board.move(other)).isPresent());
        return excused ? Optional.empty() : lapse(slide).map(tiles -> new Breach(move, tiles));
    }

    /** Returns whether a legal move, made without haste, is within the rule. */
    public boolean allows(Board board, Direction move) {
        return breach(board, move, PAUSE_MILLIS).isEmpty();
    }

    /** Returns whether a legal move goes against the rule, and is let pass for want of a sound one that does not. */
    public boolean forgives(Board board, Direction move) {
        MoveResult slide = board.move(move);
        return allows(board, move)
                && lapse(slide).isPresent()
                && !(habit == Habit.FULL_ROW && mergesAlongTheLine(slide));
    }

    /** Returns the cells to keep an eye on. */
    public List<Cell> watched(Board board) {
        Size size = board.size();
        return switch (habit) {
            case KEEP_CORNER -> List.of(home.corner().cell(size));
            case FULL_ROW -> empty(board, home.line(size).stream());
            case KEEP_ROOM, SLOW_DOWN ->
                isPressing(board)
                        ? empty(board, IntStream.range(0, size.cells()).mapToObj(size::cellAt))
                        : List.of();
            case THREE_DIRECTIONS, CHAIN_IN_ORDER -> List.of();
        };
    }

    /** Returns whether the board is full enough for a rule about room to apply. */
    boolean isPressing(Board board) {
        return board.size().cells() - board.tiles().size() <= (habit == Habit.SLOW_DOWN ? TIGHT : CROWDED);
    }

    /** Returns the legal moves that neither go the shunned way nor give up the corner. */
    List<Direction> soundMoves(Board board) {
        return Arrays.stream(Direction.values())
                .map(board::move)
                .filter(slide -> slide.moved() && slide.direction() != home.shunned() && !leavesCorner(slide))
                .map(MoveResult::direction)
                .toList();
    }

    static boolean canMerge(Board board) {
        return Arrays.stream(Direction.values()).anyMatch(way -> board.move(way).scoreDelta() > 0);
    }

    private Optional<List<Tile>> lapse(MoveResult slide) {
        Board after = slide.board();
        return switch (habit) {
            case KEEP_CORNER -> when(leavesCorner(slide), largest(after));
            case THREE_DIRECTIONS -> when(slide.direction() == home.shunned(), List.of());
            case FULL_ROW -> when(!home.isLineFull(after), List.of());
            case CHAIN_IN_ORDER -> partedLinks(slide);
            case KEEP_ROOM -> when(isPressing(slide.before()) && slide.scoreDelta() == 0, List.of());
            case SLOW_DOWN -> Optional.empty();
        };
    }

    private boolean leavesCorner(MoveResult slide) {
        return home.holdsLargest(slide.before()) && !home.holdsLargest(slide.board());
    }

    /** Such a merge opens a gap, but the chain cannot grow without it. */
    private boolean mergesAlongTheLine(MoveResult slide) {
        List<Cell> line = home.line(slide.before().size());
        return !leavesCorner(slide)
                && slide.tileMoves().stream()
                        .anyMatch(tile -> tile.merges() && line.contains(tile.from()) && line.contains(tile.to()));
    }

    /** Finds two neighbours, one half the other, that the slide parts without merging either. */
    private static Optional<List<Tile>> partedLinks(MoveResult slide) {
        List<TileMove> links = slide.tileMoves().stream()
                .filter(tile -> tile.value() >= SMALLEST_LINK && slide.board().valueAt(tile.to()) == tile.value())
                .toList();
        return links.stream()
                .flatMap(small -> links.stream()
                        .filter(large -> large.value() == 2 * small.value()
                                && touch(small.from(), large.from())
                                && !touch(small.to(), large.to()))
                        .map(large ->
                                List.of(new Tile(small.to(), small.value()), new Tile(large.to(), large.value()))))
                .findFirst();
    }

    static boolean touch(Cell one, Cell other) {
        return Math.abs(one.row() - other.row()) + Math.abs(one.column() - other.column()) == 1;
    }

    private static List<Tile> largest(Board board) {
        return board.tiles().stream()
                .filter(tile -> tile.value() == board.topTile())
                .toList();
    }

    private static List<Cell> empty(Board board, Stream<Cell> cells) {
        return cells.filter(cell -> board.valueAt(cell) == 0).toList();
    }

    private static Optional<List<Tile>> when(boolean lapsed, List<Tile> shown) {
        return lapsed ? Optional.of(shown) : Optional.empty();
    }
}
