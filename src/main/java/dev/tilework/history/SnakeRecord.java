package dev.tilework.history;

import static java.util.Objects.requireNonNull;

import dev.tilework.grid.Direction;
import dev.tilework.snake.SnakeGame;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A game of Snake: its start and every step. It is immutable, and stepping or seeking is cheap at any length. */
public final class SnakeRecord implements StoredGame {
    static final int STEPS_PER_STRETCH = 1024;

    private static final List<Direction> DIRECTIONS = List.of(Direction.values());

    private final Instant started;
    private final SnakeGame game;
    private final Stretch last;

    /** Some steps and the game that they start from. Records share all but their last stretch. */
    private static final class Stretch {
        private final int first;
        private final SnakeGame start;
        private final byte[] steps;
        private final @Nullable Stretch previous;

        Stretch(int first, SnakeGame start, byte[] steps, @Nullable Stretch previous) {
            this.first = first;
            this.start = start;
            this.steps = steps;
            this.previous = previous;
        }
    }

    private SnakeRecord(Instant started, SnakeGame game, Stretch last) {
        this.started = started;
        this.game = game;
        this.last = last;
    }

    public static SnakeRecord begin(SnakeGame start, Instant started) {
        return new SnakeRecord(started.truncatedTo(ChronoUnit.MILLIS), start, new Stretch(0, start, new byte[0], null));
    }

    @Override
    public Instant started() {
        return started;
    }

    /** Returns the game after the last step. */
    public SnakeGame game() {
        return game;
    }

    /** Returns how many steps were taken, a fatal one included. */
    public int length() {
        return last.first + last.steps.length;
    }

    /** The one way that a record changes, in play and in reading alike. A game that is over stays as it is. */
    public SnakeRecord then(Direction way) {
        if (game.over()) {
            return this;
        }
        Stretch open = last.steps.length < STEPS_PER_STRETCH ? last : new Stretch(length(), game, new byte[0], last);
        byte[] steps = Arrays.copyOf(open.steps, open.steps.length + 1);
        steps[open.steps.length] = (byte) DIRECTIONS.indexOf(way);
        return new SnakeRecord(started, game.step(way), new Stretch(open.first, open.start, steps, open.previous));
    }

    /** Returns the way that a step was steered, counted from 0. */
    public Direction stepAt(int index) {
        Stretch stretch = holding(Objects.checkIndex(index, length()));
        return DIRECTIONS.get(stretch.steps[index - stretch.first]);
    }

    /** Returns the game after the given number of steps, from 0 to {@link #length()}. */
    public SnakeGame gameAfter(int steps) {
        Stretch stretch = holding(Objects.checkIndex(steps, length() + 1));
        SnakeGame then = stretch.start;
        for (int index = 0; index < steps - stretch.first; index++) {
            then = then.step(DIRECTIONS.get(stretch.steps[index]));
        }
        return then;
    }

    private Stretch holding(int index) {
        Stretch stretch = last;
        while (stretch.first > index) {
            stretch = requireNonNull(stretch.previous);
        }
        return stretch;
    }
}
