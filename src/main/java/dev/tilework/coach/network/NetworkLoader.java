package dev.tilework.coach.network;

import dev.tilework.coach.board.PackedBoard;
import dev.tilework.grid.Size;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.stream.IntStream;

/** The networks and their move tables, each loaded when first needed and then shared by every search. */
public final class NetworkLoader {
    /** A stage is loaded this far ahead, in the sum of the tiles, so that no search has to wait for it. */
    private static final int AHEAD = 64;

    private final ConcurrentMap<String, Weights> weights = new ConcurrentHashMap<>();
    private final ConcurrentMap<Formation, Digest> digests = new ConcurrentHashMap<>();
    private final ConcurrentMap<Size, PackedBoard> moves = new ConcurrentHashMap<>();
    private final List<String> stageNames =
            IntStream.range(0, Legs.STAGES).mapToObj(LegEvaluator::fileName).toList();

    /** Loads all that a search from a packed 4x4 board can reach. */
    public void loadAround(long root) {
        int lastLeg = (PackedBoard.sum(root) + AHEAD) >>> LargeTiles.SMALLEST;
        IntStream.rangeClosed(LargeTiles.leg(root), lastLeg)
                .map(leg -> Legs.stage(leg))
                .forEach(this::stage);
    }

    /** Returns the evaluators for one thread's searches from 4x4 boards whose large tiles lie as on this packed one. */
    public Layout layout(long root) {
        return new Layout(new LegEvaluator(movesOf(PackedBoard.FULL_SIZE), this::stage, root), this::digest, root);
    }

    private Digest digest(Formation formation) {
        return digests.computeIfAbsent(formation, Digest::shipped);
    }

    /** Returns the evaluator for packed boards of three rows and four columns. */
    public Evaluator threeByFour() {
        return new PointsEvaluator(
                movesOf(PointsEvaluator.SIZE),
                weights.computeIfAbsent(
                        PointsEvaluator.FILE_NAME, name -> Weights.shipped(name, PointsEvaluator.WEIGHTS)));
    }

    private Weights stage(int stage) {
        return weights.computeIfAbsent(stageNames.get(stage), name -> Weights.shipped(name, Tuples.WEIGHTS));
    }

    private PackedBoard movesOf(Size size) {
        return moves.computeIfAbsent(size, same -> new PackedBoard(size, false));
    }
}
