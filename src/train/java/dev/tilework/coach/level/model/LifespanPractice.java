package dev.tilework.coach.level.model;

import dev.tilework.coach.board.PackedBoard;
import java.util.function.LongSupplier;

/**
 * Teaches a learner from one player's games. Now and then a move strays from the player's choice, so that the learner
 * also knows the boards that follow errors; what comes after such a move is not held against the moves before it.
 */
final class LifespanPractice {
    private static final int LONGEST_GAME = 1 << 15;

    /** How much of a board's target is what really followed, and not the next board's estimate. */
    private static final double TRACE = 0.6;

    private final Playground ground;
    private final LifespanLearner learner;
    private final long[] made = new long[LONGEST_GAME];
    private final long[] meant = new long[LONGEST_GAME];

    LifespanPractice(Playground ground, LifespanLearner learner) {
        this.ground = ground;
        this.learner = learner;
    }

    /** Plays games of at least this many moves in all, and returns their mean length. */
    double practise(Mind player, LongSupplier starts, long moves, double straying, double pace) {
        long played = 0;
        int games = 0;
        for (; played < moves; games++) {
            int length = play(player, starts.getAsLong(), straying);
            learnFrom(length, pace);
            played += length;
        }
        return (double) played / games;
    }

    private int play(Mind player, long start, double straying) {
        int length = 0;
        long board = start;
        for (int way = player.choose(board); way != Mind.NO_WAY; way = player.choose(board)) {
            meant[length] = ground.boards.slide(board, way);
            made[length] = ground.random.nextDouble() < straying
                    ? ground.boards.slide(board, ground.anyWay(board))
                    : meant[length];
            board = ground.withNewTile(made[length++], Playground.CLASSIC_FOURS);
        }
        return length;
    }

    private void learnFrom(int length, double pace) {
        double target = 1;
        for (int move = length - 1; move >= 0; move--) {
            double estimate = learner.learn(made[move], target, pace);
            target = 1
                    + (made[move] == meant[move]
                            ? TRACE * target + (1 - TRACE) * estimate
                            : Math.exp(learner.logMoves(meant[move], PackedBoard.sum(meant[move]))));
        }
    }
}
