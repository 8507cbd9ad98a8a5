package dev.tilework.ui.snake.picker;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.snake.Duel;
import dev.tilework.snake.FieldPlan;
import dev.tilework.snake.Snake;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.ui.snake.field.FieldState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Games in full swing, which make better pictures than their starts do. */
final class Poses {
    private static final String ARROWS = "^v<>";
    private static final List<Direction> WAYS = List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT);

    private Poses() {}

    static FieldState brisk() {
        return field(
                SnakeOptions.BRISK.field().plan(), new Cell(3, 12), snake(new Cell(9, 2), ">>>>>>>^^^<<<<<^^^>>>>>>"));
    }

    static FieldState classic() {
        Snake snake = snake(new Cell(18, 3), "^^^^^^^^^^^^^>>>>>>vvvvvvvvvvvv>>>>>>^^^^^^^^>>>>");
        return field(SnakeOptions.CLASSIC.field().plan(), new Cell(9, 23), snake);
    }

    static FieldState duel() {
        return field(
                Duel.field(),
                new Cell(8, 9),
                snake(new Cell(3, 9), "<<<<<<vvvvv>>>"),
                snake(new Cell(13, 9), ">>>>>>^^^^^<<<"));
    }

    private static FieldState field(FieldPlan plan, Cell food, Snake... snakes) {
        return new FieldState(plan, false, List.of(snakes), Optional.of(food), List.of(), false);
    }

    private static Snake snake(Cell tail, String wayToHead) {
        List<Cell> body = new ArrayList<>(List.of(tail));
        Direction way = Direction.RIGHT;
        for (int index = 0; index < wayToHead.length(); index++) {
            way = WAYS.get(ARROWS.indexOf(wayToHead.charAt(index)));
            body.add(0, body.get(0).next(way));
        }
        return new Snake(body, way);
    }
}
