package dev.tilework.coach.review;

import dev.tilework.coach.rating.MoveRater;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import java.util.Locale;
import java.util.Optional;

/** Something that a player can see on the board, and that is true of a played move but not of the best one. */
public sealed interface Reason {
    /** Returns a short name for the kind of reason, which never changes. */
    default String code() {
        return getClass().getSimpleName().replaceAll("(?<=.)(?=\\p{Lu})", "-").toLowerCase(Locale.ROOT);
    }

    /** The best move wins the race at once, and the played one does not. */
    record MissesWin() implements Reason {}

    /** The best move leaves the largest tile in its corner, and the played one pulls it out. */
    record LeavesCorner(long tile) implements Reason {}

    /** Returns the reason that says most about why the played move was worse, if there is one. */
    static Optional<Reason> find(Board board, Rules rules, Direction played, Direction best) {
        if (MoveRater.winsRace(board, rules, best) && !MoveRater.winsRace(board, rules, played)) {
            return Optional.of(new MissesWin());
        }
        Board afterPlayed = Layout.slid(board, rules, played);
        boolean uncorners = Layout.cornerOfLargest(board).isPresent()
                && Layout.cornerOfLargest(afterPlayed).isEmpty()
                && Layout.cornerOfLargest(Layout.slid(board, rules, best)).isPresent()
                && afterPlayed.topTile() == board.topTile();
        return uncorners ? Optional.of(new LeavesCorner(board.topTile())) : Optional.empty();
    }
}
