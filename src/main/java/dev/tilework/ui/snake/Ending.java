package dev.tilework.ui.snake;

import dev.tilework.ui.game.session.Result;

/**
 * The card at the end of a game or a round.
 *
 * @param won whether it calls for a celebration
 * @param playOnButton names what follows
 */
public record Ending(Result result, boolean won, boolean gold, String playOnButton, String enterHint) {}
