package dev.tilework.snake;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.grid.SplitMix;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game of Snake between two steps.
 *
 * @param body the snake's cells, head first
 * @param food absent only once the field is full
 * @param steps completed steps; a fatal one is not counted
 * @param playMillis the time those steps took
 */
public record SnakeGame(
        SnakeOptions options,
        long seed,
        List<Cell> body,
        Direction heading,
        @Nullable Cell food,
        Status status,
        int steps,
        long playMillis) {
    private static final int POINTS_PER_FOOD = 5;
    private static final List<Cell> FIRST_BODY =
            List.of(new Cell(7, 5), new Cell(7, 4), new Cell(7, 3), new Cell(7, 2));

    public enum Status {
        ALIVE,
        CRASHED,
        WON
    }

    public SnakeGame {
        body = List.copyOf(body);
    }

    public static SnakeGame start(SnakeOptions options, long seed) {
        Cell food = freeCell(options.field().size(), seed, FIRST_BODY);
        return new SnakeGame(options, seed, FIRST_BODY, Direction.RIGHT, food, Status.ALIVE, 0, 0);
    }

    public Size size() {
        return options.field().size();
    }

    public Cell head() {
        return body.get(0);
    }

    public Cell tail() {
        return body.get(body.size() - 1);
    }

    public int length() {
        return body.size();
    }

    public long score() {
        return (long) POINTS_PER_FOOD * eaten();
    }

    public boolean over() {
        return status != Status.ALIVE;
    }

    public int stepMillis() {
        return options.speed().stepMillis(eaten());
    }

    /** Moves one cell. The reverse of the heading counts as straight on, and a game that is over stays as it is. */
    public SnakeGame step(Direction wish) {
        if (over()) {
            return this;
        }
        Direction way = wish == heading.opposite() ? heading : wish;
        Cell target = neighbour(head(), way);
        boolean eats = target.equals(food);
        List<Cell> staying = eats ? body : body.subList(0, length() - 1);
        if (!size().contains(target) || staying.contains(target)) {
            return new SnakeGame(options, seed, body, way, food, Status.CRASHED, steps, playMillis);
        }
        List<Cell> moved = new ArrayList<>(staying.size() + 1);
        moved.add(target);
        moved.addAll(staying);
        Cell nextFood = eats ? freeCell(size(), seed, moved) : food;
        Status next = nextFood == null ? Status.WON : Status.ALIVE;
        return new SnakeGame(options, seed, moved, way, nextFood, next, steps + 1, playMillis + stepMillis());
    }

    /** Returns the next cell, across the edge where edges wrap and off the field where they are walls. */
    public Cell neighbour(Cell cell, Direction way) {
        Cell next = cell.next(way);
        return options.edges() == SnakeOptions.Edges.WALLS
                ? next
                : new Cell(Math.floorMod(next.row(), size().rows()), Math.floorMod(next.column(), size().columns()));
    }

    private int eaten() {
        return Math.max(0, length() - FIRST_BODY.size());
    }

    private static @Nullable Cell freeCell(Size size, long seed, List<Cell> body) {
        int free = size.cells() - body.size();
        if (free == 0) {
            return null;
        }
        BitSet taken = new BitSet(size.cells());
        body.forEach(cell -> taken.set(size.indexOf(cell)));
        int index = taken.nextClearBit(0);
        for (int skip = SplitMix.below(seed, body.size(), free); skip > 0; skip--) {
            index = taken.nextClearBit(index + 1);
        }
        return size.cellAt(index);
    }
}
