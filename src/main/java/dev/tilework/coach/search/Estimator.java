package dev.tilework.coach.search;

import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.FlatBoard;
import dev.tilework.coach.board.PackedBoard;
import dev.tilework.coach.board.Symmetry;
import dev.tilework.coach.network.Downgrade;
import dev.tilework.coach.network.Evaluator;
import dev.tilework.coach.network.Layout;
import dev.tilework.coach.network.NetworkLoader;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Searches any position with the best judge that there is for it. One estimator serves one thread. */
public final class Estimator {
    /** To choose a move, it is enough to follow those that are worth this share of the best. */
    private static final float CONTENDING_SHARE = 0.93f;

    /** A move that a digest has vouches for a best move whose chance is no more than this above its own. */
    private static final float AS_GOOD = 0.002f;

    private static final Set<Size> THREE_BY_FOUR = Set.of(new Size(3, 4), new Size(4, 3));

    /** The 3x4 network has seen no larger tile. */
    private static final long LARGEST_ON_THREE_BY_FOUR = 4096;

    private record Judged(Estimate.Judge judge, Function<BudgetTracker, Search> search, Predicate<Direction> isKnown) {
        Judged(Estimate.Judge judge, Function<BudgetTracker, Search> search) {
            this(judge, search, move -> false);
        }
    }

    private final NetworkLoader networks;
    private final TranspositionTable table = new TranspositionTable();
    private @Nullable Layout layout;
    private long nodes;

    public Estimator(NetworkLoader networks) {
        this.networks = networks;
    }

    /** Returns whether a search from this board is guided by a digest, and so has no use for a small table. */
    public boolean hasDigest(Board board, Rules rules) {
        return judgeFor(board, rules).judge() == Estimate.Judge.DIGEST;
    }

    public void prepare(Board board, Rules rules) {
        Judged unused = judgeFor(board, rules);
    }

    /** Rates every legal move. Loading a network, if that is still to do, is not counted against the budget. */
    public Estimate everyMove(Board board, Rules rules, Budget budget) {
        return estimate(board, rules, budget, 0);
    }

    /** Rates only the moves that may be best, and those more deeply. */
    public Estimate contenders(Board board, Rules rules, Budget budget) {
        return estimate(board, rules, budget, CONTENDING_SHARE);
    }

    /** Returns how many nodes all searches so far have visited. */
    public long nodes() {
        return nodes;
    }

    private Estimate estimate(Board board, Rules rules, Budget budget, float leastShare) {
        Judged judged = judgeFor(board, rules);
        BudgetTracker tracker = new BudgetTracker(budget);
        Map<Direction, Integer> lifespans = new Survival(board, rules).lifespans();
        int longest = lifespans.values().stream().reduce(0, Math::max);
        Map<Direction, Float> values = new EnumMap<>(Direction.class);
        List<Direction> lasting = new ArrayList<>();
        Set<Direction> doomed = EnumSet.noneOf(Direction.class);
        lifespans.forEach((move, lifespan) -> {
            if (lifespan < Survival.HORIZON) {
                doomed.add(move);
            }
            if (lifespan < longest) {
                values.put(move, 0f);
            } else {
                lasting.add(move);
            }
        });
        if (!lasting.isEmpty()) {
            table.reset(budget);
            new Deepening(judged.search().apply(tracker), tracker)
                    .run(lasting, leastShare)
                    .forEach((move, value) -> values.put(move, Math.max(Float.MIN_NORMAL, value)));
        }
        nodes += tracker.nodes();
        Estimate estimate = new Estimate(judged.judge(), values, doomed);
        boolean besideDigest = judged.judge() == Estimate.Judge.DIGEST
                && values.keySet().stream()
                        .filter(move -> estimate.valueOf(move) >= estimate.bestValue() - AS_GOOD)
                        .noneMatch(judged.isKnown());
        return besideDigest ? new Estimate(Estimate.Judge.BESIDE_DIGEST, values, doomed) : estimate;
    }

    private Judged judgeFor(Board board, Rules rules) {
        byte[] root = FlatBoard.exponents(board);
        Optional<Judged> byNetwork = rules.chainsMerges()
                ? Optional.empty()
                : fourByFour(board, rules).or(() -> threeByFour(board, rules));
        return byNetwork.orElseGet(() -> new Judged(
                Estimate.Judge.FORMULA,
                tracker -> new GeneralSearch(new FlatBoard(board.size(), rules), table, tracker, root, rules)));
    }

    private Optional<Judged> fourByFour(Board board, Rules rules) {
        if (!board.size().equals(PackedBoard.FULL_SIZE)) {
            return Optional.empty();
        }
        return Downgrade.of(FlatBoard.exponents(board)).map(known -> {
            long packed = PackedBoard.pack(known, board.size());
            networks.loadAround(packed);
            if (layout == null || !layout.isThatOf(packed)) {
                layout = networks.layout(packed);
            }
            long root = layout.shown(packed);
            Optional<Evaluator> digest = layout.byDigest(root);
            Estimate.Judge byNetwork =
                    layout.isFamiliar() ? Estimate.Judge.LEG_NETWORK : Estimate.Judge.STRAYED_NETWORK;
            Evaluator network = digest.orElse(layout.byNetwork());
            return new Judged(
                    digest.isPresent() ? Estimate.Judge.DIGEST : byNetwork,
                    tracker -> new NetworkSearch(network, table, tracker, root, rules),
                    move -> !Float.isNaN(network.known(network.moves().slide(root, Directions.way(move)))));
        });
    }

    private Optional<Judged> threeByFour(Board board, Rules rules) {
        if (!THREE_BY_FOUR.contains(board.size()) || board.topTile() > LARGEST_ON_THREE_BY_FOUR) {
            return Optional.empty();
        }
        Symmetry wide = Symmetry.widening(board.size());
        long root = wide.board(PackedBoard.pack(FlatBoard.exponents(board), board.size()));
        Evaluator network = networks.threeByFour();
        return Optional.of(new Judged(Estimate.Judge.POINTS_NETWORK, tracker -> {
            Search search = new NetworkSearch(network, table, tracker, root, rules);
            return (way, depth) -> search.rate(wide.way(way), depth);
        }));
    }
}
