package dev.tilework.snake;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableMap;

import dev.tilework.grid.Size;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;

/** The choices that make a kind of Snake game. Each combination has a best score of its own. */
public record SnakeOptions(Speed speed, Edges edges, Field field) {
    public static final SnakeOptions CLASSIC = new SnakeOptions(Speed.CLASSIC, Edges.WALLS, Field.FULL);
    public static final SnakeOptions BRISK = new SnakeOptions(Speed.FAST, Edges.WALLS, Field.BRISK);

    public enum Speed {
        CLASSIC(220, 0),
        FAST(140, 0),
        TURBO(85, 0),
        QUICKENING(220, 4);

        private static final int SHORTEST_STEP = 70;

        private final int firstStep;
        private final int gainPerFood;

        Speed(int firstStep, int gainPerFood) {
            this.firstStep = firstStep;
            this.gainPerFood = gainPerFood;
        }

        int stepMillis(int eaten) {
            return Math.max(SHORTEST_STEP, firstStep - gainPerFood * eaten);
        }
    }

    public enum Edges {
        WALLS,
        WRAP
    }

    /** Each is drawn in the text file of its name. A drawing must never change, since stored games replay on it. */
    public enum Field {
        FULL,
        SMALL,
        BRISK,
        PILLARS,
        GATES,
        LANES,
        CORNERS,
        WINDMILL,
        ORCHARD,
        ROOMS,
        STAIRS,
        SWITCHBACK,
        CITADEL;

        public FieldPlan plan() {
            return requireNonNull(Plans.ALL.get(this));
        }

        public Size size() {
            return plan().size();
        }

        /** A class of its own, so that the files are read when Snake is first played and not at the start. */
        private static final class Plans {
            static final Map<Field, FieldPlan> ALL = Arrays.stream(Field.values())
                    .collect(toUnmodifiableMap(
                            field -> field, field -> FieldText.load(field.name().toLowerCase(Locale.ROOT))));
        }
    }

    /** Reads the form that {@link #toString()} gives. */
    public static SnakeOptions parse(String text) {
        String[] parts = text.toUpperCase(Locale.ROOT).split("-", -1);
        if (parts.length != 3) {
            throw new IllegalArgumentException("'" + text + "' is not a kind of Snake game.");
        }
        return new SnakeOptions(Speed.valueOf(parts[0]), Edges.valueOf(parts[1]), Field.valueOf(parts[2]));
    }

    @Override
    public String toString() {
        return (speed + "-" + edges + "-" + field).toLowerCase(Locale.ROOT);
    }
}
