package dev.tilework.ui.kit.sound;

/** Where a screen sends its sounds. */
@FunctionalInterface
public interface Speaker {
    /** Starts the cue's sound and returns at once. */
    void play(Cue cue);
}
