package dev.tilework.coach.board;

import dev.tilework.grid.Direction;
import java.util.List;

/** The searches number the directions, in this order: up, down, left, right. */
final class Directions {
    static final List<Direction> ALL = List.of(Direction.values());
    static final int COUNT = 4;

    private Directions() {}
}
