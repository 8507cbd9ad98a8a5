package dev.tilework.coach.level.model;

import dev.tilework.coach.board.Directions;
import java.util.Arrays;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.stream.IntStream;

/** Makes up players of many tastes and strengths, so that a game's level does not rest on the model players' own. */
final class Tastes {
    private static final int[] SNAKE = {0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12};

    private final Playground ground;
    private final Lifespan master;
    private final Glance glance = new Glance();

    Tastes(Playground ground, Lifespan master) {
        this.ground = ground;
        this.master = master;
    }

    LongToIntFunction next() {
        return switch (ground.random.nextInt(12)) {
            case 0 -> blind();
            case 1 -> ground.mind(new Style(between(0.01, 3), 0, 0, 0, 0), master)::choose;
            case 2, 3, 4 ->
                ground.mind(new Style(between(0.2, 4), between(0.03, 2), between(1, 15), 0, 0), master)::choose;
            case 5, 6 ->
                ground.mind(
                        new Style(
                                between(0.3, 2),
                                between(0.1, 1),
                                between(5, 60),
                                between(5, 1500),
                                ground.random.nextDouble(1.2)),
                        master)::choose;
            case 7, 8 -> byFormula(snake(between(0.3, 0.8), between(5, 60), between(0.2, 3)));
            default -> byFormula(glancing(new Style(between(0.3, 2), between(0.02, 1), 0, 0, 0)));
        };
    }

    /** Presses keys in a loop, in an order of preference, or at random, without looking. */
    private LongToIntFunction blind() {
        int[][] loops = {{0, 2}, {0, 2, 0, 3}, {0, 2, 3}, {0, 3, 1, 2}, {0}, {}};
        int[] loop = loops[ground.random.nextInt(loops.length)];
        int[] pressed = {0};
        return board -> {
            int[] ways = IntStream.concat(
                            IntStream.range(0, loop.length).map(step -> loop[pressed[0]++ % loop.length]),
                            loop.length == 0 ? ground.random.ints(20, 0, Directions.COUNT) : IntStream.empty())
                    .filter(way -> ground.boards.slide(board, way) != board)
                    .limit(1)
                    .toArray();
            return IntStream.concat(Arrays.stream(ways), IntStream.of(0, 2, 3, 1))
                    .filter(way -> ground.boards.slide(board, way) != board)
                    .findFirst()
                    .orElse(Mind.NO_WAY);
        };
    }

    private LongToDoubleFunction glancing(Style style) {
        return slid -> glance.liking(slid, style);
    }

    private LongToDoubleFunction snake(double fading, double order, double greed) {
        return slid -> {
            double sum = 0;
            double weight = 1;
            for (int cell : SNAKE) {
                sum += weight * (1 << ((slid >>> (4 * cell)) & 0xF));
                weight *= fading;
            }
            return order * Math.log(sum) + greed * Long.bitCount(ground.boards.emptyCells(slid));
        };
    }

    /** Likes boards by a formula, and perhaps also what the next slide could make of them. */
    private LongToIntFunction byFormula(LongToDoubleFunction liking) {
        double planning = ground.random.nextBoolean() ? 0 : between(0.3, 1.5);
        double noise = between(0.1, 3);
        double[] reluctance = {0, between(2, 20), ground.random.nextDouble(0.5), ground.random.nextDouble(1.5)};
        return board -> {
            int chosen = Mind.NO_WAY;
            double most = Double.NEGATIVE_INFINITY;
            for (int way = 0; way < Directions.COUNT; way++) {
                long slid = ground.boards.slide(board, way);
                double value = liking.applyAsDouble(slid)
                        + (planning == 0 ? 0 : planning * bestNext(slid, liking))
                        - reluctance[way]
                        - noise * Math.log(ground.random.nextExponential());
                if (slid != board && value > most) {
                    most = value;
                    chosen = way;
                }
            }
            return chosen;
        };
    }

    private double bestNext(long slid, LongToDoubleFunction liking) {
        double best = Double.NEGATIVE_INFINITY;
        for (int way : new int[] {0, 2, 3}) {
            best = Math.max(best, liking.applyAsDouble(ground.boards.slide(slid, way)));
        }
        return best;
    }

    /** Returns a number that is as likely to lie in one doubling as in another. */
    private double between(double least, double most) {
        return least * Math.pow(most / least, ground.random.nextDouble());
    }
}
