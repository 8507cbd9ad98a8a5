package dev.tilework.coach.level.model;

import dev.tilework.coach.board.PackedBoard;
import dev.tilework.coach.board.Symmetry;
import dev.tilework.coach.level.HomeTracker;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongToIntFunction;
import java.util.stream.IntStream;

/** Fits the {@link LevelFormula} to the games of players whose mean scores were measured. */
final class FormulaFit {
    private static final int PLAYERS = 900;
    private static final int GAMES_MEASURED = 40;
    private static final int GAMES_SEEN = 10;
    private static final double RIDGE = 1;

    private final Playground ground;
    private final Lifespan master;
    private final List<Sample> wholes = new ArrayList<>();
    private final List<Sample> parts = new ArrayList<>();

    private record Sample(Traits traits, double logLevel) {}

    private record Step(long board, int way, int key) {}

    FormulaFit(Playground ground, Lifespan master) {
        this.ground = ground;
        this.master = master;
    }

    /** Returns the rows of the formula's file. */
    List<double[]> fit() {
        Tastes tastes = new Tastes(ground, master);
        for (int player = 0; player < PLAYERS; player++) {
            watch(tastes.next());
        }
        double[] lowest = bound(0.001);
        double[] highest = bound(0.999);
        LevelFormula scale = new LevelFormula(lowest, highest, new double[0], new double[0]);
        return List.of(lowest, highest, solve(scale, wholes), solve(scale, parts));
    }

    private void watch(LongToIntFunction player) {
        List<List<Step>> games = new ArrayList<>();
        double total = 0;
        for (int game = 0; game < GAMES_MEASURED; game++) {
            List<Step> steps = new ArrayList<>();
            HomeTracker homes = new HomeTracker();
            Playground.Watcher watcher =
                    game >= GAMES_SEEN ? (board, way) -> {} : (board, way) -> steps.add(step(homes, board, way));
            total += ground.play(player, ground.deal(), Playground.CLASSIC_FOURS, watcher);
            games.add(steps);
        }
        double logLevel = Math.log(total / GAMES_MEASURED);
        for (List<Step> steps : games.subList(0, GAMES_SEEN)) {
            add(wholes, steps, logLevel);
            int end = 1 + ground.random.nextInt(steps.size());
            add(parts, steps.subList(0, ground.random.nextInt(3) == 0 ? steps.size() : end), logLevel);
            add(parts, steps.subList(end - 1, steps.size()), logLevel);
        }
    }

    private static Step step(HomeTracker homes, long packed, int way) {
        Board board = Board.empty(PackedBoard.FULL_SIZE);
        for (int cell = 0; cell < PackedBoard.FULL_SIZE.cells(); cell++) {
            long exponent = (packed >>> (4 * cell)) & 0xF;
            board = exponent == 0 ? board : board.with(new Tile(PackedBoard.FULL_SIZE.cellAt(cell), 1L << exponent));
        }
        Symmetry turn = homes.next(board).symmetry();
        return new Step(turn.board(packed), turn.way(way), way);
    }

    private void add(List<Sample> samples, List<Step> steps, double logLevel) {
        Traits traits = new Traits(ground.boards, master);
        steps.forEach(step -> traits.see(step.board(), step.way(), step.key()));
        if (traits.areTelling()) {
            samples.add(new Sample(traits, logLevel));
        }
    }

    private double[] bound(double quantile) {
        return IntStream.range(0, Traits.COUNT)
                .mapToDouble(trait -> parts.stream()
                        .mapToDouble(sample -> sample.traits().values()[trait])
                        .sorted()
                        .toArray()[(int) (quantile * parts.size())])
                .toArray();
    }

    /** Solves the normal equations of a ridge regression, by elimination. */
    private static double[] solve(LevelFormula scale, List<Sample> samples) {
        int count = LevelFormula.TERMS;
        double[][] rows = new double[count][count + 1];
        for (Sample sample : samples) {
            double[] terms = Arrays.copyOf(scale.terms(sample.traits().values()), count + 1);
            terms[count] = sample.logLevel();
            for (int row = 0; row < count; row++) {
                addTo(rows[row], terms, terms[row]);
            }
        }
        IntStream.range(1, count).forEach(term -> rows[term][term] += RIDGE);
        for (int pivot = 0; pivot < count; pivot++) {
            for (int row = 0; row < count; row++) {
                addTo(rows[row], rows[pivot], row == pivot ? 0 : -rows[row][pivot] / rows[pivot][pivot]);
            }
        }
        return IntStream.range(0, count)
                .mapToDouble(term -> rows[term][count] / rows[term][term])
                .toArray();
    }

    private static void addTo(double[] row, double[] other, double times) {
        for (int index = 0; index < row.length; index++) {
            row[index] += times * other[index];
        }
    }
}
