package dev.tilework.coach.rating;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.Progress;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.FlatBoard;
import dev.tilework.coach.board.PackedBoard;
import dev.tilework.coach.network.Downgrade;
import dev.tilework.coach.network.NetworkLoader;
import dev.tilework.coach.search.BudgetTracker;
import dev.tilework.coach.search.Deepening;
import dev.tilework.coach.search.GeneralSearch;
import dev.tilework.coach.search.NetworkSearch;
import dev.tilework.coach.search.Search;
import dev.tilework.coach.search.Survival;
import dev.tilework.coach.search.TranspositionTable;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Rates the moves of a position. One rater serves one thread. */
public final class MoveRater {
    private static final Budget STUDY = Budget.nodes(100_000);
    private static final double TOP_RATING = 100;
    private static final double RATING_FLOOR = 0.4;

    private static final double POINTS_PER_RATING = 5000;

    private final NetworkLoader networks;
    private final TranspositionTable table = new TranspositionTable();
    private long lastSpent;

    public MoveRater(NetworkLoader networks) {
        this.networks = networks;
    }

    public Optional<Advice> study(Board board, Rules rules, Progress progress) {
        return progress.advance(0) ? Optional.of(rate(board, rules, STUDY)) : Optional.empty();
    }

    public Advice rate(Board board, Rules rules, Budget budget) {
        FlatBoard boards = new FlatBoard(board.size(), rules);
        byte[] root = FlatBoard.exponents(board);
        Optional<byte[]> known = NetworkLoader.covers(board.size(), rules) ? Downgrade.of(root) : Optional.empty();
        Optional<NetworkLoader.Loaded> network = known.map(cells -> networks.coveringTiles(FlatBoard.sum(cells)));
        BudgetTracker tracker = new BudgetTracker(budget);
        Map<Direction, Integer> lifespans = new Survival(board, rules).lifespans();
        List<Direction> legal = Directions.ALL.stream()
                .filter(way -> lifespans.getOrDefault(way, 0) > 0)
                .toList();
        table.forget();
        Search search = network.isPresent()
                ? new NetworkSearch(
                        network.get(), table, tracker, PackedBoard.pack(known.orElseThrow(), board.size()), rules)
                : new GeneralSearch(boards, table, tracker, root, rules);
        List<Float> values = Deepening.run(search, legal, tracker, legal.size() > 1 ? Deepening.MAX_DEPTH : 1)
                .values();
        int longest = lifespans.values().stream().reduce(0, Math::max);
        List<RatedMove> moves = new ArrayList<>();
        for (int index = 0; index < legal.size(); index++) {
            Direction move = legal.get(index);
            double value = Math.max(Float.MIN_NORMAL, values.get(index));
            if (winsRace(board, rules, move)) {
                moves.add(new RatedMove(move, TOP_RATING, new Outlook.WinsRace()));
            } else if (lifespans.getOrDefault(move, 0) < longest) {
                moves.add(new RatedMove(move, 0, new Outlook.LosesByForce()));
            } else {
                double rating = known.isPresent() ? value / POINTS_PER_RATING : value;
                moves.add(new RatedMove(move, rating, new Outlook.Unsure()));
            }
        }
        lastSpent = tracker.spent();
        double best = moves.stream().mapToDouble(RatedMove::value).max().orElse(0);
        return new Advice(
                moves,
                Advice.Unit.RATING,
                moves.stream()
                        .collect(Collectors.toMap(
                                RatedMove::direction, move -> (best - move.value()) / (best + RATING_FLOOR))));
    }

    public long lastSpent() {
        return lastSpent;
    }

    public static boolean winsRace(Board board, Rules rules, Direction move) {
        long goal = rules.goal(board.size());
        return rules.isRace()
                && board.topTile() < goal
                && board.move(move).board().topTile() >= goal;
    }
}
