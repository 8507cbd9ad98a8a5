package dev.tilework.ui.game.play;

import dev.tilework.twenty48.Tile;

/** Something in a game that deserves a show. */
sealed interface Moment {
    /** The player has never made this tile before. */
    record FirstTile(Tile tile) implements Moment {}

    record Win(Tile tile, boolean firstEver) implements Moment {}

    record Loss() implements Moment {}
}
