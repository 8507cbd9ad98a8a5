package dev.tilework.coach.network;

import java.util.Optional;
import java.util.function.Function;

/** What the coach knows of one arrangement of large tiles. It serves one thread, for as long as they lie still. */
public final class Layout {
    private static final double FAMILIAR = 0.85;

    private record Held(Hold hold, Digest digest) {}

    private final long largeTiles;
    private final LegEvaluator network;
    private final Reordering reordering;
    private final Optional<Held> held;

    Layout(LegEvaluator network, Function<Formation, Digest> digests, long root) {
        this.network = network;
        largeTiles = LargeTiles.alone(root);
        int leg = LargeTiles.leg(root);
        boolean reorders = Legs.stage(leg) > 0
                && Integer.bitCount(leg) <= Legs.MOST_KNOWN
                && LargeTiles.areOfSizes(root, leg)
                && LargeTiles.areInOrder(root);
        reordering = reorders ? Reordering.bestFor(largeTiles, network::value) : Reordering.NONE;
        held = Hold.of(root).map(hold -> new Held(hold, digests.apply(hold.formation())));
    }

    public boolean isThatOf(long board) {
        return LargeTiles.alone(board) == largeTiles;
    }

    /** Returns a packed board of this layout as it is to be searched. */
    public long shown(long board) {
        return reordering.apply(board);
    }

    /** Returns the evaluator for a search from this shown board, if the large tiles are in a formation. */
    public Optional<Evaluator> byDigest(long shown) {
        return held.map(known -> new DigestEvaluator(network, known.digest(), known.hold(), shown));
    }

    public Evaluator byNetwork() {
        return network;
    }

    /**
     * Returns whether the network has learned to play beside these large tiles. If it thinks little of them on an
     * otherwise empty board, then either they are a ruin or it has never seen them, and it cannot tell which.
     */
    public boolean isFamiliar() {
        int stage = Legs.stage(LargeTiles.leg(largeTiles));
        return stage == 0 || network.value(shown(largeTiles)) >= FAMILIAR * Legs.usualValue(stage);
    }
}
