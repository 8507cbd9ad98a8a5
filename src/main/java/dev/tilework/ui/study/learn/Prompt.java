package dev.tilework.ui.study.learn;

import dev.tilework.coach.advice.Advice;
import dev.tilework.grid.Direction;
import java.util.Optional;

/**
 * All that an exercise says.
 *
 * @param counter which of how many this is
 * @param onward what the main button says, once there has been an answer
 * @param advice the coach's figures for the position, where they may be seen
 */
public record Prompt(
        String title,
        String counter,
        Stage stage,
        String headline,
        String text,
        String onward,
        Optional<Direction> arrow,
        Advice advice) {

    public enum Stage {
        ASKING,
        WRONG,
        SOLVED
    }

    static Prompt blank(String title, String counter) {
        return new Prompt(title, counter, Stage.ASKING, "", "", "", Optional.empty(), Advice.NONE);
    }

    Prompt saying(Stage now, String newHeadline, String newText, String newOnward) {
        return new Prompt(title, counter, now, newHeadline, newText, newOnward, arrow, advice);
    }

    Prompt pointing(Direction move) {
        return new Prompt(title, counter, stage, headline, text, onward, Optional.of(move), advice);
    }

    Prompt showing(Advice figures) {
        return new Prompt(title, counter, stage, headline, text, onward, arrow, figures);
    }
}
