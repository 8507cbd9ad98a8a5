package dev.tilework.history;

import java.time.LocalDate;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongBinaryOperator;

/**
 * The player's bests and daily games, as named numbers. Counting a game twice changes nothing, so they can be rebuilt
 * from the stored games at any time, and they outlive a game that is deleted.
 */
public record Bests(Map<String, Long> values) {
    public static final Bests NONE = new Bests(Map.of());

    private static final String SCORE = ".score";
    private static final String ASSISTED_SCORE = ".assisted-score";
    private static final String GOAL_MOVES = ".goal-moves";
    private static final String GOAL_MILLIS = ".goal-millis";
    private static final String DAILY = "daily.";
    private static final long ATTEMPTED = 1;
    private static final long COMPLETED = 2;

    public Bests {
        values = Map.copyOf(values);
    }

    public static boolean lowerIsBetter(String name) {
        return name.endsWith(GOAL_MOVES) || name.endsWith(GOAL_MILLIS);
    }

    public long bestScore(Kind kind, boolean assisted) {
        return values.getOrDefault(kind.key() + (assisted ? ASSISTED_SCORE : SCORE), 0L);
    }

    /** Returns the fewest moves and the shortest time in which the goal was reached unassisted. */
    public Optional<Milestone> bestRace(Kind.Tiles kind) {
        Long moves = values.get(kind.key() + GOAL_MOVES);
        Long millis = values.get(kind.key() + GOAL_MILLIS);
        return moves == null || millis == null
                ? Optional.empty()
                : Optional.of(new Milestone(kind.rules().goal(kind.size()), moves.intValue(), millis));
    }

    public boolean attemptedDaily(LocalDate date) {
        return values.containsKey(DAILY + date);
    }

    /** Counts completed days in a row. A streak that ended yesterday is still alive, since today's game is yet to come. */
    public int streak(LocalDate today) {
        LocalDate day = completedDaily(today) ? today : today.minusDays(1);
        int days = 0;
        while (completedDaily(day.minusDays(days))) {
            days++;
        }
        return days;
    }

    public boolean completedDaily(LocalDate date) {
        return values.getOrDefault(DAILY + date, 0L) == COMPLETED;
    }

    /** Returns these bests with the games counted; the same object if none of them betters anything. */
    public Bests with(Collection<Summary> games) {
        Map<String, Long> bettered = new HashMap<>();
        for (Summary game : games) {
            if (!(game instanceof Summary.Tiles tiles)) {
                offer(bettered, game.kind().key() + SCORE, game.score(), Math::max);
            } else if (!tiles.imported()) {
                count(tiles, bettered);
            }
        }
        if (bettered.isEmpty()) {
            return this;
        }
        values.forEach(bettered::putIfAbsent);
        return new Bests(bettered);
    }

    private void count(Summary.Tiles game, Map<String, Long> bettered) {
        String key = game.kind().key();
        Achievements reached = game.achievements();
        offer(bettered, key + SCORE, reached.unassistedScore(), Math::max);
        if (game.assisted()) {
            offer(bettered, key + ASSISTED_SCORE, reached.peakScore(), Math::max);
        }
        if (game.origin() instanceof Origin.Daily daily && daily.firstAttempt()) {
            offer(bettered, DAILY + daily.date(), reached.completed() ? COMPLETED : ATTEMPTED, Math::max);
        }
        if (game.kind().rules().isRace()) {
            goalReached(game, game.kind().rules().goal(game.kind().size())).ifPresent(goal -> {
                offer(bettered, key + GOAL_MOVES, goal.moves(), Math::min);
                offer(bettered, key + GOAL_MILLIS, goal.millis(), Math::min);
            });
        }
    }

    private static Optional<Milestone> goalReached(Summary.Tiles game, long goal) {
        // The smallest board's goal is below the first milestone, but a race won unassisted stands at its goal.
        if (game.won() && !game.assisted()) {
            return Optional.of(new Milestone(goal, game.moves(), game.playMillis()));
        }
        return game.achievements().milestones().stream()
                .filter(reached -> reached.tile() == goal)
                .findFirst();
    }

    private void offer(Map<String, Long> bettered, String key, long value, LongBinaryOperator better) {
        Long known = bettered.containsKey(key) ? bettered.get(key) : values.get(key);
        if (known == null || better.applyAsLong(known, value) != known) {
            bettered.put(key, value);
        }
    }
}
