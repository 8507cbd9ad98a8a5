package dev.tilework.snake;

import dev.tilework.grid.Size;
import java.util.Locale;

/** The choices that make a kind of Snake game. Each combination has a best score of its own. */
public record SnakeOptions(Speed speed, Edges edges, Field field) {
    public static final SnakeOptions CLASSIC = new SnakeOptions(Speed.CLASSIC, Edges.WALLS, Field.FULL);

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

    public enum Field {
        FULL(23, 27),
        SMALL(13, 15);

        private final int rows;
        private final int columns;

        Field(int rows, int columns) {
            this.rows = rows;
            this.columns = columns;
        }

        public Size size() {
            return new Size(rows, columns);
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
