package dev.tilework.ui.study.analysis;

import java.util.Optional;

/** How far the review of a game has come. */
public sealed interface Analysis {
    record NotStarted() implements Analysis {}

    record Running(double share) implements Analysis {}

    record Done(Findings findings) implements Analysis {}

    default Optional<Findings> result() {
        return this instanceof Done done ? Optional.of(done.findings()) : Optional.empty();
    }
}
