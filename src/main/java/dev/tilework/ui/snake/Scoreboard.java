package dev.tilework.ui.snake;

import java.util.OptionalDouble;

/**
 * The words and figures around the field.
 *
 * @param share how near the goal is, from 0 to 1, where there is one
 */
public record Scoreboard(
        String kind,
        Tally left,
        Tally right,
        String progress,
        String goal,
        OptionalDouble share,
        String startPrompt,
        String restartButton) {
    public record Tally(String caption, String figure, boolean gold) {}
}
