package dev.tilework.history;

import java.time.Instant;

/** A game of either kind, as it is kept. */
public sealed interface StoredGame permits GameRecord, SnakeRecord {
    Instant started();
}
