package dev.tilework.snake;

/** One of the two at the keyboard, who start on the sides that their keys are on. */
public enum Player {
    LETTERS,
    ARROWS;

    public Player rival() {
        return this == LETTERS ? ARROWS : LETTERS;
    }
}
