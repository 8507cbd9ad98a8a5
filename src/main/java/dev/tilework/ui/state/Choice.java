package dev.tilework.ui.state;

/** Something that the player can choose to do, under its label. */
public record Choice(String label, Runnable action) {}
