package dev.tilework.ui.study.advice;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.review.Merit;
import java.util.Optional;

/**
 * The coach's answer for the board on show.
 *
 * @param merit why the best move is good
 * @param considered false for best play's quick first answer, whose order of moves stands but whose chances are still to come
 */
public record Hint(Advice advice, Optional<Merit> merit, boolean considered) {}
