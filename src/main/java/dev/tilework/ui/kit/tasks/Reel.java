package dev.tilework.ui.kit.tasks;

import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.value.ObservableValue;

/** A recorded game with a cursor, which can run by itself. */
public interface Reel {
    ReadOnlyIntegerProperty cursor();

    ReadOnlyIntegerProperty length();

    ObservableValue<Boolean> playing();

    /** Returns how many times the usual speed it runs at. */
    ReadOnlyIntegerProperty speed();

    /** Pauses after this many moves, or at the nearer end. */
    void seek(int moves);

    void toggle();

    void changeSpeed();
}
