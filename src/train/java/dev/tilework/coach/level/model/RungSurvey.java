package dev.tilework.coach.level.model;

import dev.tilework.coach.board.PackedBoard;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Measures one model player: its mean score, the tiles that it makes, and its chances by each network's verdict. */
final class RungSurvey {
    /** Neighbouring boards say much the same, so only one in this many is counted. */
    private static final int STRIDE = 6;

    private final Playground ground;
    private final Mind player;
    private final Map<Eye, Lifespan> networks;
    private final Map<Eye, ChanceFit> fits = new EnumMap<>(Eye.class);
    private final int[] reached = new int[LevelLadder.LAST_TILE + 1];
    private final List<Long> slides = new ArrayList<>();

    RungSurvey(Playground ground, Mind player, Map<Eye, Lifespan> networks) {
        this.ground = ground;
        this.player = player;
        this.networks = networks;
        networks.keySet().forEach(eye -> fits.put(eye, new ChanceFit()));
    }

    /** Plays whole games, and returns their mean score followed by the share that made each tile. */
    DoubleStream fromDeals(int games) {
        double total = 0;
        for (int game = 0; game < games; game++) {
            total += play(ground.deal());
            reached[Mind.top(slides.get(slides.size() - 1))]++;
        }
        return DoubleStream.concat(
                DoubleStream.of(total / games),
                IntStream.rangeClosed(LevelLadder.FIRST_TILE, LevelLadder.LAST_TILE)
                        .mapToDouble(tile ->
                                (double) Arrays.stream(reached).skip(tile).sum() / games));
    }

    void fromElsewhere(Starts starts, int games) {
        for (int game = 0; game < games; game++) {
            play(starts.next());
        }
    }

    void writeCurves(Eye eye, FloatBuffer constants) {
        fits.get(eye).writeTo(constants);
    }

    private long play(long start) {
        slides.clear();
        long points = ground.play(
                player::choose,
                start,
                Playground.CLASSIC_FOURS,
                (board, way) -> slides.add(ground.boards.slide(board, way)));
        int last = Mind.top(slides.get(slides.size() - 1));
        for (int move = ground.random.nextInt(STRIDE); move < slides.size(); move += STRIDE) {
            count(slides.get(move), last);
        }
        return points;
    }

    private void count(long slid, int lastTop) {
        int sum = PackedBoard.sum(slid);
        int first = Math.max(Stretch.SMALLEST_GOAL, Mind.top(slid) + 1);
        networks.forEach((eye, network) -> {
            double moves = Math.exp(network.logMoves(slid, sum));
            for (int goal = first; goal <= Stretch.LARGEST_GOAL; goal++) {
                fits.get(eye).count(1L << goal, sum, moves, lastTop >= goal);
            }
        });
    }
}
