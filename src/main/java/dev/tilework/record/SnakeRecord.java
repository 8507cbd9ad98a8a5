package dev.tilework.record;

import dev.tilework.snake.SnakeGame;
import java.time.Instant;

public record SnakeRecord(SnakeGame game, Instant started) implements Recorded {}
