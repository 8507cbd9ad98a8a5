package dev.tilework.twenty48;

import dev.tilework.grid.Cell;

/** A value on a cell. */
public record Tile(Cell cell, long value) {}
