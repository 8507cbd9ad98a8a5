package dev.tilework.format;

import dev.tilework.twenty48.Board;

/** A board and the score that came with it. */
record Position(Board board, long score) {}
