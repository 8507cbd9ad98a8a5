package dev.tilework.coach.review;

import dev.tilework.coach.board.Races;
import dev.tilework.coach.level.Home;
import dev.tilework.coach.search.Danger;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Looks for each kind of {@link Merit} in the best move, the weightier kinds first. */
final class MeritFinder {
    private static final int DANGER_MOVES = 4;
    private static final double CLEARLY_RISKIER = 0.09;
    private static final long SMALLEST_LINKED = 8;

    private final Board board;
    private final Rules rules;
    private final Home home;
    private final Direction best;
    private final List<Direction> others;
    private final Board after;
    private final Cell corner;

    MeritFinder(Board board, Rules rules, Home home, List<Direction> bestFirst) {
        this.board = board;
        this.rules = rules;
        this.home = home;
        best = bestFirst.get(0);
        others = bestFirst.subList(1, bestFirst.size());
        after = after(best);
        corner = home.corner().cell(board.size());
    }

    Merit find() {
        return plain(Races.isWonBy(best, board, rules), Merit.Kind.WINS_RACE, List.of())
                .or(() -> plain(others.isEmpty(), Merit.Kind.ONLY_MOVE, List.of()))
                .or(this::takesCorner)
                .or(() -> plain(isKeptAlone(this::isCornered), Merit.Kind.ALONE_KEEPS_CORNER, List.of(corner)))
                .or(() -> plain(isSafest(), Merit.Kind.SAFEST, List.of()))
                .or(() -> amongTiles(true))
                .or(() -> plain(isKeptAlone(this::isAnchored), Merit.Kind.ALONE_KEEPS_LINE, home.line(board.size())))
                .or(() -> plain(
                        !home.isLineFull(board) && isAnchored(after), Merit.Kind.FILLS_LINE, home.line(board.size())))
                .or(this::avoidsForcedMove)
                .or(this::nearsCorner)
                .or(() -> amongTiles(false))
                .or(this::makesRoom)
                .or(() -> plain(keeps() == Merit.Keeps.LINE, Merit.Kind.KEEPS_LINE, home.line(board.size())))
                .or(() -> plain(keeps() == Merit.Keeps.CORNER, Merit.Kind.KEEPS_CORNER, List.of(corner)))
                .or(this::holdsLargeTiles)
                .or(() -> plain(
                        best == home.corner().rowSide() || best == home.corner().columnSide(),
                        Merit.Kind.GATHERS,
                        List.of(corner)))
                .orElseGet(() -> merit(Merit.Kind.RATED_HIGHEST, List.of(), Merit.Keeps.NOTHING, List.of()));
    }

    private boolean isSafest() {
        Danger danger = new Danger(board, rules);
        double risk = danger.within(DANGER_MOVES, best);
        return others.stream().allMatch(move -> danger.within(DANGER_MOVES, move) >= risk + CLEARLY_RISKIER);
    }

    private Optional<Merit> takesCorner() {
        return isCornered(after) && !home.holdsLargest(board)
                ? Optional.of(merit(
                        Merit.Kind.TAKES_CORNER,
                        List.of(after.topTile()),
                        Merit.Keeps.NOTHING,
                        origins(List.of(corner))))
                : Optional.empty();
    }

    /** Small tiles are not spoken of where the next best move does as much for larger ones. */
    private Optional<Merit> amongTiles(boolean large) {
        for (long tile = after.topTile(); tile >= 2; tile /= 2) {
            Optional<Merit> merit = Layout.isLarge(board, tile) == large ? ofTile(tile) : Optional.empty();
            if (merit.isPresent() || (advances(others.get(0), tile) && !advances(best, tile))) {
                return merit;
            }
        }
        return Optional.empty();
    }

    private boolean advances(Direction move, long tile) {
        return Layout.merges(board, rules, move, tile) || Layout.areInLine(after(move), tile);
    }

    private Optional<Merit> ofTile(long tile) {
        if (Layout.merges(board, rules, best, tile)) {
            return Optional.of(merit(Merit.Kind.MERGES, List.of(tile), keeps(), Layout.mergedBy(board, best, tile)));
        } else if (Layout.areInLine(after, tile) && !Layout.areInLine(board, tile)) {
            return isMadeNow(tile)
                    ? Optional.of(merit(
                            Merit.Kind.MERGES_TO_PAIR,
                            List.of(tile / 2, tile),
                            keeps(),
                            origins(Layout.pairInLine(after, tile))))
                    : Optional.of(merit(
                            Merit.Kind.LINES_UP, List.of(tile), keeps(), origins(Layout.pairInLine(after, tile))));
        }
        boolean links = tile >= SMALLEST_LINKED
                && Layout.areNeighbours(after, tile, 2 * tile)
                && !Layout.areNeighbours(board, tile, 2 * tile)
                && !isMadeNow(tile)
                && !isMadeNow(2 * tile);
        return links
                ? Optional.of(merit(
                        Merit.Kind.LINKS,
                        List.of(tile, 2 * tile),
                        keeps(),
                        origins(Layout.neighbouring(after, tile, 2 * tile))))
                : Optional.empty();
    }

    private boolean isMadeNow(long tile) {
        return Layout.merges(board, rules, best, tile / 2);
    }

    private Optional<Merit> avoidsForcedMove() {
        Board rival = after(others.get(0));
        return singleLargeTiles()
                .filter(tile -> Stream.of(after, rival)
                        .allMatch(slid -> Layout.cellsOf(slid, tile.value()).equals(List.of(tile.cell()))))
                .filter(tile -> RiskReasons.chanceOfShifting(rival, rules, tile.value()) >= CLEARLY_RISKIER
                        && RiskReasons.chanceOfShifting(after, rules, tile.value()) == 0)
                .findFirst()
                .map(tile -> merit(
                        Merit.Kind.AVOIDS_FORCED_MOVE,
                        List.of(tile.value()),
                        Merit.Keeps.NOTHING,
                        List.of(tile.cell())));
    }

    private Optional<Merit> nearsCorner() {
        return singleLargeTiles()
                .filter(tile -> Layout.cellsOf(after, tile.value()).size() == 1
                        && Layout.distanceHome(after, home, tile.value()).orElseThrow()
                                < home.corner().distanceTo(tile.cell(), board.size()))
                .findFirst()
                .map(tile -> merit(
                        Merit.Kind.NEARS_CORNER, List.of(tile.value()), Merit.Keeps.NOTHING, List.of(tile.cell())));
    }

    private Optional<Merit> makesRoom() {
        return others.stream().allMatch(move -> Layout.emptyCount(after(move)) < Layout.emptyCount(after))
                ? Optional.of(merit(Merit.Kind.MAKES_ROOM, List.of(), keeps(), List.of()))
                : Optional.empty();
    }

    private Optional<Merit> holdsLargeTiles() {
        List<Cell> large = board.tiles().stream()
                .filter(tile -> Layout.isLarge(board, tile.value()))
                .map(Tile::cell)
                .toList();
        Predicate<Direction> holds = move -> board.move(move).tileMoves().stream()
                .allMatch(tile -> !large.contains(tile.from()) || tile.from().equals(tile.to()));
        return plain(holds.test(best) && !others.stream().allMatch(holds), Merit.Kind.HOLDS_LARGE_TILES, large);
    }

    /** Returns the large tiles that have no twin, the largest first. */
    private Stream<Tile> singleLargeTiles() {
        return board.tiles().stream()
                .filter(tile -> Layout.isLarge(board, tile.value())
                        && Layout.cellsOf(board, tile.value()).size() == 1)
                .sorted(Comparator.comparingLong(Tile::value).reversed());
    }

    private Merit.Keeps keeps() {
        if (isKept(this::isAnchored)) {
            return Merit.Keeps.LINE;
        }
        return isKept(this::isCornered) && after.topTile() == board.topTile()
                ? Merit.Keeps.CORNER
                : Merit.Keeps.NOTHING;
    }

    private boolean isKept(Predicate<Board> good) {
        return good.test(board)
                && good.test(after)
                && !others.stream().map(this::after).allMatch(good);
    }

    private boolean isKeptAlone(Predicate<Board> good) {
        return good.test(board)
                && good.test(after)
                && others.stream().map(this::after).noneMatch(good);
    }

    private boolean isCornered(Board shown) {
        return home.holdsLargest(shown) && Layout.isLarge(shown, shown.topTile());
    }

    private boolean isAnchored(Board shown) {
        return isCornered(shown) && home.isLineFull(shown);
    }

    private Board after(Direction move) {
        return Layout.slid(board, rules, move);
    }

    private List<Cell> origins(List<Cell> cells) {
        return Layout.origins(board, rules, best, cells);
    }

    private Optional<Merit> plain(boolean holds, Merit.Kind kind, List<Cell> cells) {
        return holds ? Optional.of(merit(kind, List.of(), Merit.Keeps.NOTHING, cells)) : Optional.empty();
    }

    private Merit merit(Merit.Kind kind, List<Long> tiles, Merit.Keeps keeps, List<Cell> cells) {
        return new Merit(kind, best, tiles, keeps, board.topTile(), home.side(), cells);
    }
}
