package dev.tilework.ui.shell.notices;

/** Something that the player can choose to do, under its label. */
public record Action(String label, Runnable effect) {
    void take() {
        effect.run();
    }
}
