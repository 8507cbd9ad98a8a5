package dev.tilework.ui.analysis;

import dev.tilework.coach.review.Review;
import java.util.Optional;

/** How far the review of a game has come. */
public sealed interface Analysis {
    record NotStarted() implements Analysis {}

    record Running(double share) implements Analysis {}

    record Done(Review review) implements Analysis {}

    default Optional<Review> result() {
        return this instanceof Done done ? Optional.of(done.review()) : Optional.empty();
    }
}
