package dev.tilework.ui.kit.answer;

import dev.tilework.grid.Cell;
import dev.tilework.ui.kit.text.Figures;
import java.util.List;

/**
 * All that the coach says of a board: beside it in words, and on it in arrows and rings.
 *
 * @param caption what the figures are, or one more line of them
 */
public record Answer(
        String headline, Tone tone, String words, String caption, List<MoveMark> marks, List<Cell> ringed) {
    public static final Answer NONE = new Answer("", Tone.PLAIN, "");

    public Answer(String headline, Tone tone, String words) {
        this(headline, tone, words, "", List.of(), List.of());
    }

    public Answer headed(String newHeadline, Tone newTone) {
        return new Answer(newHeadline, newTone, words, caption, marks, ringed);
    }

    public Answer saying(String newWords) {
        return new Answer(headline, tone, newWords, caption, marks, ringed);
    }

    public Answer captioned(String newCaption) {
        return new Answer(headline, tone, words, newCaption, marks, ringed);
    }

    public Answer marking(List<MoveMark> newMarks) {
        return new Answer(headline, tone, words, caption, newMarks, ringed);
    }

    public Answer ringing(List<Cell> cells) {
        return new Answer(headline, tone, words, caption, marks, cells);
    }

    /** Returns what a screen reader is told. */
    public String spoken() {
        return Figures.joined(headline, words);
    }
}
