package dev.tilework.record;

import dev.tilework.snake.SnakeGame;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

public record SnakeRecord(SnakeGame game, Instant started) implements Recorded {
    public SnakeRecord {
        started = started.truncatedTo(ChronoUnit.MILLIS);
    }
}
