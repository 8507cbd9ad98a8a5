package dev.tilework.ui.study.practice;

import dev.tilework.coach.review.Verdict;
import dev.tilework.learn.Challenge;
import dev.tilework.learn.Ending;
import dev.tilework.learn.Tally;
import java.util.Optional;

/**
 * How practice stands.
 *
 * @param studied whether the coach has answered for the start, with a challenge or without
 * @param end how this attempt came out, once it has
 * @param lastMove the verdict on the latest move that the coach has got to
 * @param counts whether this attempt goes into the tally, or went into it
 */
record Scoresheet(
        boolean studied,
        Optional<Challenge> challenge,
        Optional<End> end,
        Optional<Verdict> lastMove,
        boolean counts,
        Tally tally,
        Form form) {

    /** An ending, and how many moves led to it. */
    record End(Ending ending, int moves) {}
}
