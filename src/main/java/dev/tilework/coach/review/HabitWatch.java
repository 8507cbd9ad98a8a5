package dev.tilework.coach.review;

import dev.tilework.coach.level.Home;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/** Measures a player's habits from their own moves, which it is shown in order, with a level's verdict on each. */
final class HabitWatch {
    /** A habit tells in many small losses, so these count too, from where they stand out of the estimates' noise. */
    private static final double LEAST_COST = 0.02;

    private static final int TIGHT = 2;
    private static final int CRAMPED = 4;
    private static final double CLEARLY_LONGER = 1.25;

    /** Someone who holds a corner on fewer boards than this has none, and that is what their errors come from. */
    private static final double LEAST_CORNER_SHARE = 0.4;

    private final Rules rules;
    private final List<Seen> seen = new ArrayList<>();

    /** One move: whether it kept each habit that came up, and whether the best move would have held a corner. */
    private record Seen(Map<Habit, Boolean> kept, boolean couldCorner, boolean tight, int millis, double cost) {}

    HabitWatch(Rules rules) {
        this.rules = rules;
    }

    void see(Board board, Home home, Verdict verdict, int millis) {
        if (verdict.forced() || board.topTile() < Home.SMALLEST_TELLING_TILE) {
            return;
        }
        Map<Direction, Board> after = new EnumMap<>(Direction.class);
        verdict.advice()
                .moves()
                .forEach(move -> after.put(move.direction(), Layout.slid(board, rules, move.direction())));
        Function<Direction, Board> slid = move -> after.getOrDefault(move, board);
        Map<Habit, Boolean> kept = new EnumMap<>(Habit.class);
        kept.put(Habit.KEEP_CORNER, Home.held(slid.apply(verdict.played())).isPresent());
        compare(verdict, move -> move == home.shunned() ? 1 : 0)
                .ifPresent(held -> kept.put(Habit.THREE_DIRECTIONS, held));
        if (home.holdsLargest(board)) {
            compare(verdict, move -> home.isLineFull(slid.apply(move)) ? 0 : 1)
                    .ifPresent(held -> kept.put(Habit.FULL_ROW, held));
        }
        compare(verdict, move -> disorder(slid.apply(move), home))
                .ifPresent(held -> kept.put(Habit.CHAIN_IN_ORDER, held));
        if (Layout.emptyCount(board) <= CRAMPED) {
            compare(verdict, move -> -Layout.emptyCount(slid.apply(move)))
                    .ifPresent(held -> kept.put(Habit.KEEP_ROOM, held));
        }

        seen.add(new Seen(
                kept,
                Home.held(slid.apply(verdict.best())).isPresent(),
                Layout.emptyCount(board) <= TIGHT,
                millis,
                verdict.loss() >= LEAST_COST ? verdict.loss() : 0));
    }

    /** Returns whether the played move did no more harm than the best, or nothing if no move could have done more. */
    private static Optional<Boolean> compare(Verdict verdict, ToLongFunction<Direction> harm) {
        long least = harm.applyAsLong(verdict.best());
        return verdict.advice().moves().stream().anyMatch(move -> harm.applyAsLong(move.direction()) > least)
                ? Optional.of(harm.applyAsLong(verdict.played()) <= least)
                : Optional.empty();
    }

    private static long disorder(Board board, Home home) {
        return board.tiles().stream()
                .filter(tile -> Layout.isLarge(board, tile.value())
                        && Layout.blocker(board, home, tile.cell()).isPresent())
                .mapToLong(Tile::value)
                .sum();
    }

    Habits habits() {
        int[] times = seen.stream()
                .filter(move -> !move.tight())
                .mapToInt(Seen::millis)
                .filter(millis -> millis > 0)
                .sorted()
                .toArray();
        long cornered = seen.stream()
                .filter(move -> move.kept().getOrDefault(Habit.KEEP_CORNER, false))
                .count();
        boolean hasCorner = cornered >= LEAST_CORNER_SHARE * seen.size();
        Map<Habit, Habits.Measure> measures = new EnumMap<>(Habit.class);
        for (Seen move : seen) {
            Map<Habit, Boolean> kept = new EnumMap<>(move.kept());
            if (move.tight() && move.millis() > 0 && times.length > 0) {
                kept.put(Habit.SLOW_DOWN, move.millis() >= CLEARLY_LONGER * times[times.length / 2]);
            }
            boolean charged = move.cost() == 0;
            for (Map.Entry<Habit, Boolean> habit : kept.entrySet()) {
                boolean excused = habit.getKey() == Habit.KEEP_CORNER && hasCorner && !move.couldCorner();
                boolean lapse = !charged && !habit.getValue() && !excused;
                measures.merge(
                        habit.getKey(),
                        new Habits.Measure(1, habit.getValue() ? 1 : 0, lapse ? 1 : 0, lapse ? move.cost() : 0),
                        Habits.Measure::plus);
                charged |= lapse;
            }
        }
        return new Habits(measures);
    }
}
