package dev.tilework.storage;

import dev.tilework.format.Phrase;
import java.nio.file.Path;

/** Something about the data folder that the player must be told. */
public sealed interface Trouble {
    /** A game was damaged, and goes on from its last readable move. */
    record GameRepaired(int movesKept, Path copy) implements Trouble {}

    /** A file was damaged; what could be read of it is in use. */
    record FileDamaged(Path file, Path copy) implements Trouble {}

    record NewerFile(Path file) implements Trouble {}

    record CannotRead(Path file, Phrase reason) implements Trouble {}

    record CannotSave(Phrase reason) implements Trouble {}

    record SavingAgain() implements Trouble {}
}
