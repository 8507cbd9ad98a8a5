package dev.tilework.ui.library;

import dev.tilework.record.Kind;
import dev.tilework.record.Origin;
import dev.tilework.record.Summary;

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
                case UNASSISTED -> !game.assisted() && !game.imported();
                case DAILY -> game.origin() instanceof Origin.Daily;
                case IMPORTED -> game.imported();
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
