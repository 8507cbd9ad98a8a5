package dev.tilework.twenty48;

import dev.tilework.grid.Cell;

/**
 * One tile's journey in a slide.
 *
 * @param from where it stood
 * @param to where it stopped, which may be the same cell
 * @param value its value before any merge
 * @param merges whether it joined the tile that got there first, which doubles that one
 */
public record TileMove(Cell from, Cell to, long value, boolean merges) {}
