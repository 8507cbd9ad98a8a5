package dev.tilework.history;

import dev.tilework.snake.SnakeGame;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

public record SnakeRecord(SnakeGame game, Instant started) implements StoredGame {
    public SnakeRecord {
        started = started.truncatedTo(ChronoUnit.MILLIS);
    }
}
