package dev.tilework.record;

import java.time.Instant;

/** A game of either kind, as it is kept. */
public sealed interface Recorded permits GameRecord, SnakeRecord {
    Instant started();
}
