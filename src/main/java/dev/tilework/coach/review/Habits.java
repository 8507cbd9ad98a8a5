package dev.tilework.coach.review;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** How well each habit was kept, in one game or in several. A habit that never came up has no measure. */
public record Habits(Map<Habit, Measure> measures) {
    public static final Habits NONE = new Habits(Map.of());

    private static final double LEAST_NAMED = 0.05;

    /** One slip is no habit, unless it was grave. */
    private static final double LEAST_NAMED_ALONE = 0.15;

    /**
     * How one habit fared.
     *
     * @param occasions the moves at which the habit came up
     * @param kept those at which it was kept
     * @param lapses the costly moves that are charged to it
     * @param cost the chance that those moves lost, added up; it can pass 1
     */
    public record Measure(int occasions, int kept, int lapses, double cost) {
        public double shareKept() {
            return (double) kept / occasions;
        }

        Measure plus(Measure other) {
            return new Measure(
                    occasions + other.occasions, kept + other.kept, lapses + other.lapses, cost + other.cost);
        }
    }

    public Habits {
        Map<Habit, Measure> inOrder = new EnumMap<>(Habit.class);
        inOrder.putAll(measures);
        measures = Collections.unmodifiableMap(inOrder);
    }

    public Optional<Measure> of(Habit habit) {
        return Optional.ofNullable(measures.get(habit));
    }

    /** Returns the habit whose lapses cost most, unless that was too little to name. */
    public Optional<Habit> costliest() {
        return measures.entrySet().stream()
                .filter(measure -> measure.getValue().cost()
                        >= (measure.getValue().lapses() > 1 ? LEAST_NAMED : LEAST_NAMED_ALONE))
                .max(Comparator.comparingDouble(measure -> measure.getValue().cost()))
                .map(Map.Entry::getKey);
    }

    /** Returns the measures of both games together. */
    public Habits plus(Habits other) {
        Map<Habit, Measure> both = new HashMap<>(measures);
        other.measures.forEach((habit, measure) -> both.merge(habit, measure, Measure::plus));
        return new Habits(both);
    }
}
