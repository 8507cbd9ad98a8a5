package dev.tilework.coach.rating;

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

    private Shares() {}

    /** Gives a move the benefit of the doubt, for a share that is only estimated. */
    static double lessDoubt(double share) {
        return share - Math.min(DOUBT, share / 2);
    }

    static Map<Direction, Double> of(List<RatedMove> moves, double floor) {
        double best = moves.stream().mapToDouble(RatedMove::value).max().orElse(0);
        Map<Direction, Double> shares = new EnumMap<>(Direction.class);
        moves.forEach(move -> shares.put(move.direction(), (best - move.value()) / (best + floor)));
        return shares;
    }
}
