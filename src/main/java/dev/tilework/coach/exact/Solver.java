package dev.tilework.coach.exact;

import dev.tilework.coach.board.PackedBoard;
import dev.tilework.job.Progress;
import java.io.IOException;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Carries out one plan: it lists the reachable boards layer by layer, and then values them from the last layer back.
 * Only three layers of each kind are in memory at a time; the rest wait in the table that is being written.
 */
final class Solver {
    private static final int WINDOW = 3;

    /** The share of the time that listing takes. */
    private static final double LISTING = 0.4;

    private final Plan plan;
    private final SectionWriter table;
    private final BoardOrder order;
    private final HalfBoards halves;
    private final LayerSteps steps;
    private final Crew crew;
    private final LayerFormat format = new LayerFormat();
    private final Layer[] slidLayers = new Layer[WINDOW];
    private final Layer[] dealtLayers = new Layer[WINDOW];
    private long boardsListed;

    Solver(Plan plan, PackedBoard moves, SectionWriter table) {
        this.plan = plan;
        this.table = table;
        order = plan.order();
        halves = new HalfBoards(order, plan.subgame().walls());
        steps = new LayerSteps(plan, moves, halves);
        int mostRanks = (int) plan.sums().mapToLong(order::layerSize).max().orElseThrow();
        crew = new Crew(mostRanks);
        Arrays.setAll(slidLayers, slot -> new Layer(halves, mostRanks));
        Arrays.setAll(dealtLayers, slot -> new Layer(halves, mostRanks));
    }

    /** Writes the table's sections, and returns false if it was stopped. */
    boolean run(Progress progress) throws IOException {
        OptionalInt lastListed = list(progress.between(0, LISTING));
        if (lastListed.isEmpty() || !value(lastListed.getAsInt(), progress.between(LISTING, 1))) {
            return false;
        }
        table.put(Table.HEAD, Table.head(plan));
        return true;
    }

    private OptionalInt list(Progress progress) throws IOException {
        double allRanks = 1 + plan.sums().mapToLong(order::layerSize).sum();
        long ranksDone = 0;
        int sum = plan.firstSum();
        for (; sum <= plan.lastSum() && !diedOutBefore(sum); sum += 2) {
            if (!progress.advance(ranksDone / allRanks)) {
                return OptionalInt.empty();
            }
            Layer dealt = deal(sum, sum <= plan.lastSeededSum());
            Layer slid = slid(sum);
            slid.start(sum);
            crew.run(dealt, batch -> steps.markSlid(batch, slid));
            slid.collect(crew.marks());
            table.put(Table.keysOf(sum), format.keys(slid));
            boardsListed += slid.size();
            ranksDone += slid.ranks();
        }
        return OptionalInt.of(sum - 2);
    }

    private boolean diedOutBefore(int sum) {
        return sum > plan.lastSeededSum()
                && slid(sum - 2).size() + slid(sum - 4).size() == 0;
    }

    private boolean value(int lastSum, Progress progress) throws IOException {
        dealt(lastSum + 2).start(lastSum + 2);
        dealt(lastSum + 4).start(lastSum + 4);
        reload(lastSum);
        reload(lastSum - 2);
        double boardsDone = 0;
        for (int sum = lastSum; sum >= plan.firstSum(); sum -= 2) {
            if (!progress.advance(boardsDone / (1 + boardsListed))) {
                return false;
            }
            Layer slid = slid(sum);
            Layer withTwo = dealt(sum + 2);
            Layer withFour = dealt(sum + 4);
            float[] slidValues = slid.values();
            crew.run(slid, batch -> steps.valueSlid(batch, withTwo, withFour, slidValues));
            table.put(Table.valuesOf(sum), format.values(slid));
            reload(sum - 4);
            Layer dealt = deal(sum, false);
            float[] dealtValues = dealt.values();
            crew.run(dealt, batch -> steps.valueDealt(batch, slid, dealtValues));
            boardsDone += slid.size();
        }
        return true;
    }

    /** Lists the dealt boards of a sum, from the two slid layers before it. That is quicker than keeping them. */
    private Layer deal(int sum, boolean withStartingBoards) {
        Layer dealt = dealt(sum);
        dealt.start(sum);
        crew.run(slid(sum - 2), batch -> steps.markDealt(batch, 1, dealt));
        crew.run(slid(sum - 4), batch -> steps.markDealt(batch, 2, dealt));
        if (withStartingBoards) {
            IntStream ranks = plan.isMain()
                    ? IntStream.range(0, dealt.ranks())
                    : IntStream.of(dealt.rank(halves.code(plan.root())));
            ranks.forEach(rank -> Layer.mark(crew.marks()[0], rank));
        }
        dealt.collect(crew.marks());
        return dealt;
    }

    private void reload(int sum) throws IOException {
        Layer slid = slid(sum);
        slid.start(sum);
        if (sum >= plan.firstSum()) {
            LayerFormat.markKeys(table.get(Table.keysOf(sum)), crew.marks()[0]);
            slid.collect(crew.marks());
        }
    }

    private Layer slid(int sum) {
        return slidLayers[Math.floorMod(sum / 2, WINDOW)];
    }

    private Layer dealt(int sum) {
        return dealtLayers[Math.floorMod(sum / 2, WINDOW)];
    }
}
