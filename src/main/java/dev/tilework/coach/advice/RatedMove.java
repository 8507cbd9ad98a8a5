package dev.tilework.coach.advice;

import dev.tilework.grid.Direction;

/**
 * A legal move, as the coach sees it.
 *
 * @param value ranks the moves of one position; the figure to show a player is in the outlook
 */
public record RatedMove(Direction direction, double value, Outlook outlook) {}
