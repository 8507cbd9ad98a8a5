package dev.tilework.ui.library.games;

import dev.tilework.history.Summary;
import java.util.Comparator;

enum Order {
    NEWEST,
    OLDEST,
    SCORE,
    TOP_TILE,
    MOVES;

    Comparator<Summary> comparator() {
        return switch (this) {
            case NEWEST -> Summary.NEWEST_FIRST;
            case OLDEST -> Summary.NEWEST_FIRST.reversed();
            case SCORE -> Comparator.comparingLong(Summary::score).reversed();
            case TOP_TILE ->
                Comparator.<Summary>comparingLong(game -> game instanceof Summary.Tiles tiles ? tiles.topTile() : 0)
                        .reversed();
            case MOVES -> Comparator.comparingInt(Summary::moves).reversed();
        };
    }
}
