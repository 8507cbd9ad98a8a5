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

    /**
     * Something else changed a game's file while the game was open. Play goes on as it was.
     *
     * @param other the version that was found, which is now a game of its own in the library
     */
    record BothVersionsKept(Path other) implements StorageEvent {}

    /** A game grew as long as a file may be. Its moves so far are a game of their own, and it goes on from there. */
    record GameSplit(int moves) implements StorageEvent {}

    /** Reading the stored games showed bests that were not known. Nothing need be said: they only need showing. */
    record BestsChanged() implements StorageEvent {}
}
