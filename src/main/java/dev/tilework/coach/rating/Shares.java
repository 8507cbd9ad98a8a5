package dev.tilework.coach.rating;

import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.grid.Direction;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Works out how much of a position's worth each move gives up. */
final class Shares {
    /** Added to a chance, this keeps a slip from counting for much when the game is all but lost. */
    static final double CHANCE_FLOOR = 0.1;

    /** A network's values for two equally good moves can differ by about this share. */
    private static final double DOUBT = 0.01;

    private static final double LEAST_SEEN = 0.02;

    /** A move that loses less of a chance than this is no error, however small the chance. */
    static final double LEAST_LOSS = 0.01;

    private static final double MOST_FOR_A_GOOD_MOVE = 0.95 * Grade.INACCURACY.leastShare();

    private Shares() {}

    /** Keeps a move that loses too little to be seen from being an error. */
    static double seen(double share, double chanceLost) {
        return chanceLost <= LEAST_LOSS ? Math.min(share, MOST_FOR_A_GOOD_MOVE) : share;
    }

    /**
     * Gives a move the benefit of the doubt, for a share that is only estimated. It is no blunder unless it also
     * lowers the chance that the player is shown.
     */
    static double estimated(double share, double chanceLost) {
        double doubted = share - Math.min(DOUBT, share / 2);
        return chanceLost < LEAST_SEEN ? Math.min(doubted, Grade.BLUNDER.leastShare() - DOUBT) : doubted;
    }

    static Map<Direction, Double> of(List<RatedMove> moves, double floor) {
        double best = moves.stream().mapToDouble(RatedMove::value).max().orElse(0);
        Map<Direction, Double> shares = new EnumMap<>(Direction.class);
        moves.forEach(move -> shares.put(move.direction(), (best - move.value()) / (best + floor)));
        return shares;
    }
}
