package dev.tilework.storage;

import dev.tilework.problem.Problem;
import java.nio.file.Path;

/** Something about the data folder that the player must be told. */
public sealed interface StorageEvent {
    /** A game was damaged, and goes on from its last readable move. */
    record GameRepaired(int movesKept, Path copy) implements StorageEvent {}

    /** A file was damaged; what could be read of it is in use. */
    record FileDamaged(Path file, Path copy) implements StorageEvent {}

    record NewerFile(Path file) implements StorageEvent {}

    record CannotRead(Path file, Problem reason) implements StorageEvent {}

    record CannotSave(Problem reason) implements StorageEvent {}

    record SavingAgain() implements StorageEvent {}
}
