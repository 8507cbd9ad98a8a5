package dev.tilework.format.foreign;

import dev.tilework.twenty48.Board;

/** A board and the score that came with it. */
public record Position(Board board, long score) {}
