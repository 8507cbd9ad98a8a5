package dev.tilework.coach;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.FlatBoard;
import dev.tilework.coach.board.PackedBoard;
import dev.tilework.coach.network.Downgrade;
import dev.tilework.coach.network.NetworkLoader;
import dev.tilework.coach.search.BudgetTracker;
import dev.tilework.coach.search.Deepening;
import dev.tilework.coach.search.GeneralEvaluator;
import dev.tilework.coach.search.GeneralSearch;
import dev.tilework.coach.search.NetworkSearch;
import dev.tilework.coach.search.Search;
import dev.tilework.coach.search.Survival;
import dev.tilework.coach.search.TranspositionTable;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Rates the moves of a position. One coach serves one thread; coaches share their {@link NetworkLoader}. */
public final class Coach {
    private static final Size NETWORK_SIZE = new Size(4, 4);

    /** The network's value that is shown as a rating of 50, where its values are not true points. */
    private static final double POINTS_AT_HALF_RATING = 60_000;

    private final NetworkLoader knowledge;
    private final TranspositionTable table = new TranspositionTable();
    private long lastSpent;

    public Coach(NetworkLoader knowledge) {
        this.knowledge = knowledge;
    }

    /** Returns whether advice on such boards draws on the network, which then has to be loaded. */
    static boolean usesNetwork(Size size, Rules rules) {
        return size.equals(NETWORK_SIZE) && !rules.chainsMerges();
    }

    public Advice advise(Board board, Rules rules, Budget budget) {
        FlatBoard boards = new FlatBoard(board.size(), rules);
        byte[] root = FlatBoard.exponents(board);
        Optional<byte[]> known = usesNetwork(board.size(), rules) ? Downgrade.of(root) : Optional.empty();
        Optional<NetworkLoader.Loaded> network = known.map(cells -> knowledge.coveringTiles(FlatBoard.sum(cells)));
        BudgetTracker tracker = new BudgetTracker(budget);
        Survival survival = new Survival(boards);
        Map<Direction, Integer> lifespans = new EnumMap<>(Direction.class);
        for (int way = 0; way < Directions.COUNT; way++) {
            lifespans.put(Directions.ALL.get(way), survival.lifespan(root, way));
        }
        List<Direction> legal = Directions.ALL.stream()
                .filter(way -> lifespans.getOrDefault(way, 0) > 0)
                .toList();
        table.forget();
        Search search = network.isPresent()
                ? new NetworkSearch(network.get(), table, tracker, PackedBoard.pack(known.orElseThrow()), rules)
                : new GeneralSearch(boards, table, tracker, root, rules);
        List<Float> values = Deepening.run(search, legal, tracker, legal.size() > 1 ? Deepening.MAX_DEPTH : 1)
                .values();
        boolean inPoints = known.isPresent() && rules == Rules.CLASSIC && Arrays.equals(known.get(), root);
        int longest = Collections.max(lifespans.values());
        List<Advice.Rating> ratings = new ArrayList<>();
        for (int index = 0; index < legal.size(); index++) {
            Direction move = legal.get(index);
            double value = Math.max(Float.MIN_NORMAL, values.get(index));
            if (winsRace(board, rules, move)) {
                value = GeneralEvaluator.BEST;
            } else if (lifespans.getOrDefault(move, 0) < longest) {
                value = 0;
            } else if (known.isPresent() && !inPoints) {
                value = GeneralEvaluator.BEST * value / (value + POINTS_AT_HALF_RATING);
            }
            ratings.add(new Advice.Rating(move, value));
        }
        lastSpent = tracker.spent();
        return new Advice(ratings, inPoints ? Advice.Unit.POINTS : Advice.Unit.RATING);
    }

    long lastSpent() {
        return lastSpent;
    }

    static boolean winsRace(Board board, Rules rules, Direction move) {
        long goal = rules.goal(board.size());
        return rules.isRace()
                && board.topTile() < goal
                && board.move(move).board().topTile() >= goal;
    }
}
