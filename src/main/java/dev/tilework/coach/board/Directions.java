package dev.tilework.coach.board;

import dev.tilework.grid.Direction;
import java.util.List;

/** The searches number the directions, in this order: up, down, left, right. Such a number is called a way. */
public final class Directions {
    public static final List<Direction> ALL = List.of(Direction.values());
    public static final int COUNT = 4;

    private Directions() {}

    public static int way(Direction direction) {
        return ALL.indexOf(direction);
    }
}
