package dev.tilework.snake;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import java.util.ArrayList;
import java.util.List;

/** A snake's cells, head first, and the way that it faces. */
public record Snake(List<Cell> body, Direction heading) {
    public Snake {
        body = List.copyOf(body);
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

    /** Turns the head. The reverse of the heading counts as straight on. */
    Snake facing(Direction wish) {
        return wish == heading || wish == heading.opposite() ? this : new Snake(body, wish);
    }

    /** Moves the head to a cell. The tail follows unless the snake grows. */
    Snake movedTo(Cell target, boolean grows) {
        List<Cell> moved = new ArrayList<>(length() + 1);
        moved.add(target);
        moved.addAll(grows ? body : body.subList(0, length() - 1));
        return new Snake(moved, heading);
    }

    boolean bitesItself() {
        return body.lastIndexOf(head()) > 0;
    }
}
