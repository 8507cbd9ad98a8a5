package dev.tilework.ui.kit.system;

/** How the player has set the desktop to look. */
public record SystemAppearance(boolean dark, boolean reducedMotion) {}
