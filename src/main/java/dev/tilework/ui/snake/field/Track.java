package dev.tilework.ui.snake.field;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.snake.Snake;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;

/**
 * The line that a snake glides along in one step, and how thick the snake is on it. A place on it is counted in cells,
 * backwards from the front edge of the head's cell.
 *
 * @param cells the body after the step, and behind it the cell that the tail is leaving, if any
 * @param intoLast the way by which the snake once entered the last of those
 * @param meals how many steps ago each food was eaten that still shows as a bulge
 */
record Track(List<Cell> cells, int length, Direction intoLast, List<Integer> meals) {
    static final double RADIUS = 7.3;

    /** Further than this from either end, a snake's outline stays as it is. */
    static final int LIVELY_CELLS = 18;

    private static final double TIP_RADIUS = 3;
    private static final double TIP_INSET = 0.25;
    private static final double TAPER_CELLS = 7;
    private static final double BULGE_RADIUS = 3.7;
    private static final double BULGE_REACH = 1.05;
    private static final double BULGE_CELLS_A_STEP = 1.5;
    private static final int BULGE_STEPS = 10;

    static Track resting(Snake snake) {
        List<Cell> body = snake.body();
        return new Track(body, body.size(), Cells.way(snake.tail(), body.get(body.size() - 2)), List.of());
    }

    /** Returns the track of the next step, which has brought the snake to where it is given. */
    Track then(Snake moved) {
        List<Cell> next = new ArrayList<>(length + 1);
        next.add(moved.head());
        next.addAll(cells.subList(0, length));
        List<Integer> ages = new ArrayList<>(moved.length() > length ? List.of(0) : List.of());
        meals.stream().filter(age -> age < BULGE_STEPS).forEach(age -> ages.add(age + 1));
        return new Track(next, moved.length(), passage(length - 1).in(), ages);
    }

    /** Returns the way through any cell but the head's, whose way out is not known yet. */
    Passage passage(int index) {
        Cell cell = cells.get(index);
        Direction in = index + 1 < cells.size() ? Cells.way(cells.get(index + 1), cell) : intoLast;
        return new Passage(cell, in, Cells.way(cell, cells.get(index - 1)));
    }

    /** Returns where the body ends and the head begins, with the step this far done. */
    double neck(double progress) {
        return 2 - progress;
    }

    double tip(double progress) {
        return cells.size() - TIP_INSET - progress * (cells.size() - length);
    }

    Point2D point(double place) {
        int index = Math.max(1, (int) Math.ceil(place) - 1);
        return passage(index).point(index + 1 - place, 0);
    }

    double radius(double place, double progress) {
        double tip = tip(progress);
        double thinness = 1 - Shapes.share(tip - place, 0, Math.min(TAPER_CELLS, tip - neck(progress)));
        double swelling = 0;
        for (int age : meals) {
            swelling = Math.max(swelling, bulge(place, age + progress - 1));
        }
        return TIP_RADIUS + (RADIUS - TIP_RADIUS + BULGE_RADIUS * swelling) * (1 - thinness * thinness);
    }

    private static double bulge(double place, double steps) {
        double nearness = 1 - Shapes.share(Math.abs(place - steps * BULGE_CELLS_A_STEP), 0, BULGE_REACH);
        return nearness * nearness * (3 - 2 * nearness) * Shapes.share(steps, BULGE_STEPS, BULGE_STEPS / 2.0);
    }
}
