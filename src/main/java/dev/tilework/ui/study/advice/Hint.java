package dev.tilework.ui.study.advice;

import dev.tilework.coach.advice.Advice;

/**
 * The coach's answer for the board on show.
 *
 * @param considered false for the quick first answer, whose order of moves stands but whose chances are still to come
 */
public record Hint(Advice advice, boolean considered) {}
