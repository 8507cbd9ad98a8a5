package dev.tilework.snake;

import dev.tilework.grid.Direction;
import java.util.List;
import java.util.stream.Stream;

/** The turns that the player has asked for and the snake has yet to make, one a step. */
public record TurnQueue(List<Direction> turns) {
    public static final TurnQueue EMPTY = new TurnQueue(List.of());

    private static final int CAPACITY = 2;

    public TurnQueue {
        turns = List.copyOf(turns);
    }

    /** Adds a turn, unless the queue is full or the turn runs along the way that the snake will then be going. */
    public TurnQueue offer(Direction turn, Direction heading) {
        Direction before = turns.isEmpty() ? heading : turns.get(turns.size() - 1);
        if (turns.size() == CAPACITY || turn == before || turn == before.opposite()) {
            return this;
        }
        return new TurnQueue(Stream.concat(turns.stream(), Stream.of(turn)).toList());
    }

    public Direction next(Direction heading) {
        return turns.isEmpty() ? heading : turns.get(0);
    }

    public TurnQueue afterStep() {
        return turns.isEmpty() ? this : new TurnQueue(turns.subList(1, turns.size()));
    }
}
