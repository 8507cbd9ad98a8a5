package dev.tilework.ui.library.games;

import dev.tilework.history.Kind;
import dev.tilework.history.Origin;
import dev.tilework.history.Summary;

/** Which games the library lists. */
sealed interface Filter {
    boolean admits(Summary game);

    enum Showing implements Filter {
        ALL,
        IN_PROGRESS,
        FINISHED,
        UNASSISTED,
        DAILY,
        IMPORTED;

        @Override
        public boolean admits(Summary game) {
            return switch (this) {
                case ALL -> true;
                case IN_PROGRESS -> !game.finished();
                case FINISHED -> game.finished();
                case UNASSISTED -> !(game instanceof Summary.Tiles tiles) || (!tiles.assisted() && !tiles.imported());
                case DAILY -> game instanceof Summary.Tiles tiles && tiles.origin() instanceof Origin.Daily;
                case IMPORTED -> game instanceof Summary.Tiles tiles && tiles.imported();
            };
        }
    }

    record OfKind(Kind kind) implements Filter {
        @Override
        public boolean admits(Summary game) {
            return game.kind().equals(kind);
        }
    }
}
