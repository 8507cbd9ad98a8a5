package dev.tilework.coach;

import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.grid.Direction;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Rules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Holds the estimated chances against what the coach achieves at 1 ms a move. It takes tight spots from weak, middling
 * and strong games, plays one of the moves of each, and lets the coach play on to the named tile or to the end.
 * Arguments: a folder for tables, and optionally a preset.
 */
public final class CalibrationBenchmark {
    private static final int MOST_EMPTY = 2;
    private static final int BINS = 5;
    private static final double SAFE = 0.97;

    /**
     * @param slips the share of its moves that the player makes by habit
     * @param start where its games start; strong games start late, so that playing on does not take all day
     */
    private record Group(String name, double slips, String start, int spotsPerGame, int spots) {}

    private static final List<Group> GROUPS = List.of(
            new Group("weak", 1, "0 0 0 0/0 0 0 0/0 0 0 0/2 2 0 0", 4, 400),
            new Group("middling", 0.1, "0 0 0 0/0 0 0 0/0 0 0 0/512 2 0 0", 5, 200),
            new Group("strong", 0.01, "0 0 0 0/0 0 0 0/0 0 0 0/8192 4096 2048 2", 4, 120),
            new Group("very strong", 0.005, "0 0 0 0/0 0 0 0/2 0 0 0/16384 8192 4096 2048", 4, 120));

    private record Spot(Game after, Outlook.EstimatedChance estimate) {}

    private record Trial(double predicted, boolean made) {}

    private final Coach coach;
    private final Rules rules;

    private CalibrationBenchmark(Coach coach, Rules rules) {
        this.coach = coach;
        this.rules = rules;
    }

    public static void main(String[] args) {
        Rules rules = args.length > 1 ? Rules.parse(args[1]) : Rules.CLASSIC;
        CalibrationBenchmark benchmark = new CalibrationBenchmark(new Coach(Path.of(args[0])), rules);
        List<Trial> all = new ArrayList<>();
        for (Group group : rules == Rules.CLASSIC ? GROUPS : GROUPS.subList(0, 2)) {
            List<Trial> trials = benchmark.spots(group).parallelStream()
                    .map(benchmark::playOn)
                    .toList();
            report(group.name(), trials);
            all.addAll(trials);
        }
        report("all", all);
    }

    private List<Spot> spots(Group group) {
        List<Spot> spots = new ArrayList<>();
        for (long seed = 1; spots.size() < group.spots(); seed++) {
            Function<Game, Direction> player =
                    Players.slipping(Players.searching(coach, Budget.nodes(200)), group.slips());
            History game = Players.play(Game.from(rules, Board.parse(group.start()), 0, seed), player, 1500);
            Random random = new Random(seed);
            IntStream.generate(() -> game.cursor() - 1 - (int) (game.cursor() * Math.pow(random.nextDouble(), 3)))
                    .limit(20L * group.spotsPerGame())
                    .distinct()
                    .mapToObj(move -> spot(game.seek(move).current().board(), random))
                    .flatMap(Optional::stream)
                    .limit(Math.min(group.spotsPerGame(), group.spots() - spots.size()))
                    .forEach(spots::add);
        }
        return spots;
    }

    /** A spot is tight if it has few empty cells, and one of its moves is not safe. */
    private Optional<Spot> spot(Board board, Random random) {
        if (board.tiles().size() < board.size().cells() - MOST_EMPTY) {
            return Optional.empty();
        }
        List<RatedMove> moves =
                coach.study(board, rules, Progress.UNWATCHED).orElseThrow().moves();
        RatedMove move = moves.get(random.nextInt(moves.size()));
        boolean safe = moves.stream()
                .allMatch(rated -> rated.outlook() instanceof Outlook.EstimatedChance any && any.chance() >= SAFE);
        if (safe
                || !(move.outlook() instanceof Outlook.EstimatedChance estimate)
                || estimate.tile() <= board.topTile()) {
            return Optional.empty();
        }
        Game game = Game.from(rules, board, 0, random.nextLong());
        return Optional.of(new Spot(game.play(move.direction()).orElseThrow().after(), estimate));
    }

    private Trial playOn(Spot spot) {
        Function<Game, Direction> player = Players.coached(coach.player(Budget.millis(1)));
        Game game = spot.after();
        while (!game.over() && game.board().topTile() < spot.estimate().tile()) {
            game = game.play(player.apply(game)).orElseThrow().after();
        }
        return new Trial(
                spot.estimate().chance(),
                game.board().topTile() >= spot.estimate().tile());
    }

    private static void report(String name, List<Trial> trials) {
        Map<Integer, List<Trial>> bins = trials.stream()
                .collect(Collectors.groupingBy(
                        trial -> (int) (BINS * trial.predicted()), TreeMap::new, Collectors.toList()));
        double gap = 0;
        StringBuilder details = new StringBuilder();
        for (List<Trial> bin : bins.values()) {
            double predicted =
                    100 * bin.stream().mapToDouble(Trial::predicted).average().orElseThrow();
            double made = 100.0 * bin.stream().filter(Trial::made).count() / bin.size();
            gap += Math.abs(predicted - made) * bin.size() / trials.size();
            details.append(String.format("%n    given %3.0f%%, made %3.0f%% of %d", predicted, made, bin.size()));
        }
        System.out.printf("%s, %d spots: %.1f points off on average%s%n", name, trials.size(), gap, details);
    }
}
