package dev.tilework.record;

import java.time.Instant;
import dev.tilework.snake.SnakeGame;
public record SnakeRecord(SnakeGame game, Instant started) implements Recorded {}
