package dev.tilework.coach.level;

import dev.tilework.coach.board.PackedBoard;
import dev.tilework.coach.level.model.Eye;
import dev.tilework.coach.level.model.LevelLadder;
import dev.tilework.coach.level.model.LevelNetwork;
import dev.tilework.coach.level.model.Lookahead;
import dev.tilework.twenty48.Rules;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;

/** Says how a position stands for a player of some level: their chance of a tile. */
final class Standing {
    /** More 4s make a player's game harder: at one in two, model players score about a quarter less. */
    private static final double LEVEL_LOST_PER_FOURS = 0.65;

    /**
     * The curves are those of the model players. Corner players of the trainer's other tastes, with the same mean score,
     * did worse from the same boards by about this much in the logarithm of the odds.
     */
    private static final double CASUAL_CAUTION = 0.35;

    private static final double KEEN_CAUTION = 0.1;

    /** Up to this level nobody has a taste to speak of, and at twice it the whole caution applies. */
    private static final double AIMLESS_SCORE = 1500;

    private final PackedBoard boards;
    private final List<LevelNetwork> networks;
    private final double chanceOfFour;
    private final LevelLadder.Place place;
    private final double caution;

    Standing(PackedBoard boards, List<LevelNetwork> networks, Rules rules, Level.Rated level) {
        this.boards = boards;
        this.networks = networks;
        chanceOfFour = rules.chanceOfFour();
        double ease = 1 - LEVEL_LOST_PER_FOURS * (chanceOfFour - Rules.CLASSIC.chanceOfFour());
        place = Level.Rated.LADDER.place(ease * level.score());
        caution = switch (Eye.nearest(level.score())) {
            case CASUAL -> CASUAL_CAUTION * Math.max(0, Math.min(1, level.score() / AIMLESS_SCORE - 1));
            case KEEN -> KEEN_CAUTION;
            case MASTER -> 0;
        };
    }

    /** Returns whose networks have a say. The keen one alone is too hopeful of untidy boards. */
    static List<Eye> eyesFor(Level.Rated level) {
        Eye own = Eye.nearest(level.score());
        return own == Eye.KEEN ? List.of(Eye.CASUAL, own) : List.of(own);
    }

    /** Returns the chance of the goal after a move, by the share of the best move's lifespan that the move keeps. */
    DoubleUnaryOperator chances(long board, int bestWay, long goal) {
        int sum = PackedBoard.sum(board);
        long slid = boards.slide(board, bestWay);
        double[] moves = networks.stream()
                .mapToDouble(network -> movesExpected(network, slid, sum))
                .toArray();
        return share -> withCaution(modelsChance(goal, sum, eye -> share * moves[eye]));
    }

    /** Returns a model player's chance of the goal after a slide, by the networks' plain verdict. */
    double modelsChance(long slid, long goal) {
        int sum = PackedBoard.sum(slid);
        return modelsChance(
                goal, sum, eye -> Math.exp(networks.get(eye).lifespan().logMoves(slid, sum)));
    }

    private double modelsChance(long goal, int sum, IntToDoubleFunction movesByEye) {
        double logOdds = 0;
        for (int eye = 0; eye < networks.size(); eye++) {
            logOdds += networks.get(eye).logOdds(place, goal, sum, movesByEye.applyAsDouble(eye)) / networks.size();
        }
        return 1 / (1 + Math.exp(-logOdds));
    }

    /** Turns a model player's chance into that of any player of the level. */
    double withCaution(double chance) {
        return chance / (chance + (1 - chance) * Math.exp(caution));
    }

    /** The plain verdict is rough, and the searched one too hopeful, since it takes the next move to be the best. */
    private double movesExpected(LevelNetwork network, long slid, int sum) {
        Lookahead eye = new Lookahead(boards, network.lifespan(), chanceOfFour);
        return (eye.moves(slid, sum, 0) + eye.moves(slid, sum, 1)) / 2;
    }
}
