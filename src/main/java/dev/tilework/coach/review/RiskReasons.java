package dev.tilework.coach.review;

import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.Races;
import dev.tilework.coach.search.Danger;
import dev.tilework.coach.search.Survival;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The reasons that look ahead: at winning, at losing, and at being left with no good move. */
final class RiskReasons {
    private static final int FURTHEST_MOVES = 6;

    /** With more cells empty than this, a jam is too unlikely to be worth the long count. */
    private static final int MOST_EMPTY_AT_RISK = 3;

    private static final double GRAVE = 0.25;
    private static final double CLEAR = 0.09;
    private static final double SLIGHT = 0.02;

    /** A chance is clearly less than another if it is at most this share of it. */
    private static final double CLEARLY_LESS = 0.7;

    private static final int MOST_EMPTY_WHEN_CRAMPED = 6;

    private final MovePair moves;
    private final List<Reason.RisksLosing> risks;

    RiskReasons(MovePair moves) {
        this.moves = moves;
        risks = Layout.emptyCount(moves.afterPlayed()) <= MOST_EMPTY_AT_RISK ? lastingRisks(moves) : List.of();
    }

    Optional<Reason> missesWin() {
        boolean missed = Races.isWonBy(moves.best(), moves.before(), moves.rules())
                && !Races.isWonBy(moves.played(), moves.before(), moves.rules());
        return missed ? Optional.of(new Reason.MissesWin()) : Optional.empty();
    }

    Optional<Reason> losesByForce() {
        Map<Direction, Integer> lifespans = new Survival(moves.before(), moves.rules()).lifespans();
        int lifespan = lifespans.getOrDefault(moves.played(), 0);
        return lifespan < lifespans.getOrDefault(moves.best(), 0)
                ? Optional.of(new Reason.LosesByForce(lifespan))
                : Optional.empty();
    }

    /** Returns a risk that outweighs anything else on the board: a large one, or a clear one of jamming at once. */
    Optional<Reason> graveRisk() {
        return risk(within -> within == 1 ? CLEAR : GRAVE);
    }

    Optional<Reason> clearRisk() {
        return risk(within -> CLEAR);
    }

    Optional<Reason> slightRisk() {
        return risk(within -> SLIGHT);
    }

    private Optional<Reason> risk(IntToDoubleFunction leastAdded) {
        return risks.stream()
                .filter(risk -> isClearlyMore(risk.chance(), risk.bestChance(), leastAdded.applyAsDouble(risk.moves())))
                .findFirst()
                .map(Reason.class::cast);
    }

    /** A risk is named only if it lasts: one that the best move merely puts off is no reason. */
    private static List<Reason.RisksLosing> lastingRisks(MovePair moves) {
        Danger danger = new Danger(moves.before(), moves.rules());
        List<Reason.RisksLosing> risks = IntStream.rangeClosed(1, FURTHEST_MOVES)
                .mapToObj(within -> new Reason.RisksLosing(
                        within, danger.within(within, moves.played()), danger.within(within, moves.best())))
                .toList();
        double lasting = added(risks.get(FURTHEST_MOVES - 1));
        return risks.stream()
                .filter(risk -> lasting > 0 && added(risk) >= lasting / 2)
                .toList();
    }

    private static double added(Reason.RisksLosing risk) {
        return risk.chance() - risk.bestChance();
    }

    private static boolean isClearlyMore(double chance, double bestChance, double leastAdded) {
        return chance - bestChance >= leastAdded && bestChance <= CLEARLY_LESS * chance;
    }

    Optional<Reason> forcedMove() {
        return moves.values().stream()
                .filter(tile -> moves.isLarge(tile) && staysPut(tile))
                .map(tile -> new Reason.RisksForcedMove(
                        tile,
                        chanceOfShifting(moves.afterPlayed(), moves.rules(), tile),
                        chanceOfShifting(moves.afterBest(), moves.rules(), tile)))
                .filter(forced -> isClearlyMore(forced.chance(), forced.bestChance(), CLEAR))
                .findFirst()
                .map(Reason.class::cast);
    }

    /** Returns whether there is just one such tile, and neither move shifts it. */
    private boolean staysPut(long tile) {
        List<Cell> cells = Layout.cellsOf(moves.before(), tile);
        return cells.size() == 1
                && cells.equals(Layout.cellsOf(moves.afterPlayed(), tile))
                && cells.equals(Layout.cellsOf(moves.afterBest(), tile));
    }

    /** Returns the chance that the new tile leaves only moves that shift the one tile of this value. */
    static double chanceOfShifting(Board slid, Rules rules, long tile) {
        double four = rules.chanceOfFour();
        Cell place = Layout.cellsOf(slid, tile).get(0);
        return Layout.cellsOf(slid, 0).stream()
                .mapToDouble(cell -> (mustShift(slid.with(new Tile(cell, 2)), place) ? 1 - four : 0)
                        + (mustShift(slid.with(new Tile(cell, 4)), place) ? four : 0))
                .average()
                .orElse(0);
    }

    /** A tile that grows where it stands has not shifted. */
    private static boolean mustShift(Board board, Cell place) {
        return board.canMove()
                && Directions.ALL.stream()
                        .filter(move -> board.move(move).moved())
                        .allMatch(move -> board.move(move).tileMoves().stream()
                                .anyMatch(tile ->
                                        tile.from().equals(place) && !tile.to().equals(place)));
    }

    Optional<Reason> fewerPairs() {
        int pairs = Layout.pairsReady(moves.afterPlayed());
        int bestPairs = Layout.pairsReady(moves.afterBest());
        return Layout.emptyCount(moves.afterPlayed()) <= MOST_EMPTY_WHEN_CRAMPED && pairs < bestPairs
                ? Optional.of(new Reason.LeavesFewerPairs(pairs, bestPairs))
                : Optional.empty();
    }

    Optional<Reason> lessRoom() {
        int empty = Layout.cellsOf(moves.afterPlayed(), 0).size();
        int bestEmpty = Layout.cellsOf(moves.afterBest(), 0).size();
        return empty <= MOST_EMPTY_WHEN_CRAMPED && empty < bestEmpty
                ? Optional.of(new Reason.LeavesLessRoom(empty, bestEmpty))
                : Optional.empty();
    }
}
