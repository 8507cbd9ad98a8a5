package dev.tilework.snake;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A game of Snake for one player, between two steps.
 *
 * @param food absent only once the game is won
 * @param steps completed steps; a fatal one is not counted
 * @param playMillis the time those steps took
 */
public record SnakeGame(
        SnakeOptions options,
        long seed,
        Snake snake,
        @Nullable Cell food,
        Status status,
        int steps,
        long playMillis) {
    static final int POINTS_PER_FOOD = 5;

    public enum Status {
        ALIVE,
        CRASHED,
        /** The field is full, or the maze is cleared. */
        WON
    }

    public static SnakeGame start(SnakeOptions options, long seed) {
        FieldPlan plan = options.field().plan();
        Snake snake = plan.snakes().get(0);
        Cell food = plan.firstFood().or(() -> plan.freeCell(seed, snake.body())).orElseThrow();
        return new SnakeGame(options, seed, snake, food, Status.ALIVE, 0, 0);
    }

    public FieldPlan plan() {
        return options.field().plan();
    }

    public Size size() {
        return plan().size();
    }

    public List<Cell> body() {
        return snake.body();
    }

    public Direction heading() {
        return snake.heading();
    }

    public Cell head() {
        return snake.head();
    }

    public int length() {
        return snake.length();
    }

    public int eaten() {
        return length() - plan().snakes().get(0).length();
    }

    public long score() {
        return (long) POINTS_PER_FOOD * eaten();
    }

    public boolean over() {
        return status != Status.ALIVE;
    }

    public boolean hitWall() {
        return status == Status.CRASHED && !plan().isOpen(neighbour(head(), heading()));
    }

    public int stepMillis() {
        return options.speed().stepMillis(eaten());
    }

    /** Moves one cell. The reverse of the heading counts as straight on, and a game that is over stays as it is. */
    public SnakeGame step(Direction wish) {
        if (over()) {
            return this;
        }
        Snake turned = snake.facing(wish);
        Cell target = neighbour(head(), turned.heading());
        boolean eats = target.equals(food);
        Snake moved = turned.movedTo(target, eats);
        if (!plan().isOpen(target) || moved.bitesItself()) {
            return new SnakeGame(options, seed, turned, food, Status.CRASHED, steps, playMillis);
        }
        Cell nextFood = eats ? foodAfterBite(moved) : food;
        Status next = nextFood == null ? Status.WON : Status.ALIVE;
        return new SnakeGame(options, seed, moved, nextFood, next, steps + 1, playMillis + stepMillis());
    }

    /** Returns the next cell, across the edge where edges wrap and off the field where they are walls. */
    public Cell neighbour(Cell cell, Direction way) {
        Cell next = cell.next(way);
        return options.edges() == SnakeOptions.Edges.WALLS
                ? next
                : new Cell(Math.floorMod(next.row(), size().rows()), Math.floorMod(next.column(), size().columns()));
    }

    private @Nullable Cell foodAfterBite(Snake grown) {
        boolean cleared = plan().foodsToClear().equals(OptionalInt.of(eaten() + 1));
        return cleared ? null : plan().freeCell(seed, grown.body()).orElse(null);
    }
}
