package dev.tilework.ui.game.session;

import dev.tilework.grid.Direction;

/** A word at the edge of a board that names the move towards it. The style class gives its colour. */
public record MoveMark(Direction direction, String label, String styleClass) {}
