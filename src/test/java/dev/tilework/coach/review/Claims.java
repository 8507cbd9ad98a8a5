package dev.tilework.coach.review;

import dev.tilework.coach.level.Home;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import dev.tilework.twenty48.TileMove;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks what each kind of reason says, by plain means that share no code with the finders. */
record Claims(Board board, Rules rules, Direction played, Direction best) {
    private static final double ROUNDING = 1e-9;

    boolean hold(Reason reason) {
        return ofTheFuture(reason) || ofTheCorner(reason) || ofTheWayHome(reason) || ofTheTiles(reason);
    }

    private boolean ofTheFuture(Reason reason) {
        if (reason instanceof Reason.MissesWin) {
            return rules.isRace()
                    && after(best).topTile() == 2048
                    && after(played).topTile() < 2048;
        } else if (reason instanceof Reason.LosesByForce loss) {
            return !canLast(after(played), loss.moves()) && canLast(after(best), loss.moves());
        } else if (reason instanceof Reason.RisksLosing risk) {
            return agree(risk.chance(), risk.bestChance(), slid -> risk(slid, risk.moves()));
        }
        return reason instanceof Reason.RisksForcedMove forced
                && agree(
                        forced.chance(),
                        forced.bestChance(),
                        slid -> mean(slid, next -> mustShift(next, forced.tile())));
    }

    private boolean ofTheCorner(Reason reason) {
        if (reason instanceof Reason.LeavesCorner leaves) {
            return leaves.tile() == board.topTile()
                    && cells(board, leaves.tile()).stream()
                            .anyMatch(cell -> isCorner(board, cell)
                                    && onlyAfterBest(slid -> slid.valueAt(cell) >= leaves.tile()));
        } else if (reason instanceof Reason.LiftsLine lifts) {
            return played == lifts.side().opposite()
                    && board.move(played).tileMoves().stream()
                            .anyMatch(tile -> tile.value() == lifts.tile()
                                    && !board.size().contains(tile.from().next(lifts.side()))
                                    && !tile.to().equals(tile.from()));
        } else if (reason instanceof Reason.MissesCorner misses) {
            return misses.tile() == after(best).topTile() && onlyAfterBest(Claims::isCornered);
        } else if (reason instanceof Reason.OpensEdge edge) {
            return edge(after(played), edge.side()).contains(after(played).topTile())
                    && onlyAfterBest(slid -> !edge(slid, edge.side()).contains(0L));
        }
        return reason instanceof Reason.ShiftsTile shifts
                && onlyAfterBest(
                        slid -> slid.valueAt(cells(board, shifts.tile()).get(0)) == shifts.tile());
    }

    private boolean ofTheWayHome(Reason reason) {
        if (reason instanceof Reason.Strays strays) {
            List<Cell> far = cells(after(played), strays.tile());
            List<Cell> near = cells(after(best), strays.tile());
            return far.size() == near.size()
                    && far.stream().mapToInt(this::stepsHome).sum()
                            > near.stream().mapToInt(this::stepsHome).sum();
        } else if (reason instanceof Reason.MissesCascade cascade) {
            return canMake(after(best), cascade.made(), 3)
                    && !canMake(after(played), cascade.made(), 3)
                    && !merges(board, played, cascade.made() / 2);
        } else if (reason instanceof Reason.PartsLikeTiles parted) {
            return parted.pairs() < parted.bestPairs()
                    && parted.equals(new Reason.PartsLikeTiles(likePairs(after(played)), likePairs(after(best))));
        } else if (reason instanceof Reason.LeavesFewerPairs fewer) {
            return fewer.pairs() < fewer.bestPairs()
                    && fewer.equals(new Reason.LeavesFewerPairs(mostMerges(after(played)), mostMerges(after(best))));
        }
        return reason instanceof Reason.BreaksOrder order
                && order.smaller() < order.larger()
                && cells(after(played), order.larger()).stream()
                        .anyMatch(large -> cells(after(played), order.smaller()).stream()
                                .anyMatch(small -> areAdjacent(small, large) && stepsHome(small) < stepsHome(large)));
    }

    private boolean canMake(Board slid, long tile, int slides) {
        return slides > 0
                && Arrays.stream(Direction.values())
                        .anyMatch(move -> merges(slid, move, tile / 2) || canMake(slid(slid, move), tile, slides - 1));
    }

    private static int likePairs(Board slid) {
        return (int) slid.tiles().stream()
                        .flatMap(one -> slid.tiles().stream()
                                .filter(other -> areAdjacent(one.cell(), other.cell())
                                        && Math.max(one.value(), other.value())
                                                <= 2 * Math.min(one.value(), other.value())))
                        .count()
                / 2;
    }

    private int stepsHome(Cell cell) {
        Cell corner = Home.of(board, Optional.empty()).corner().cell(board.size());
        return Math.abs(cell.row() - corner.row()) + Math.abs(cell.column() - corner.column());
    }

    private static int mostMerges(Board slid) {
        return Arrays.stream(Direction.values())
                .mapToInt(move -> (int) slid.move(move).tileMoves().stream()
                        .filter(TileMove::merges)
                        .count())
                .max()
                .orElseThrow();
    }

    private boolean ofTheTiles(Reason reason) {
        if (reason instanceof Reason.Splits splits) {
            return touch(board, splits.smaller(), splits.larger()) && parts(splits.smaller(), splits.larger());
        } else if (reason instanceof Reason.MissesLink link) {
            return !touch(board, link.smaller(), link.larger()) && parts(link.smaller(), link.larger());
        } else if (reason instanceof Reason.MissesMerge merge) {
            return merges(board, best, merge.tile()) && !merges(board, played, merge.tile());
        } else if (reason instanceof Reason.MissesPair pair) {
            return canMerge(after(best), pair.tile()) && leavesUnmerged(pair.tile());
        } else if (reason instanceof Reason.Buries buries) {
            return isShutIn(after(played), buries.smaller(), buries.larger())
                    && !isShutIn(after(best), buries.smaller(), 4 * buries.smaller());
        }
        return reason instanceof Reason.LeavesLessRoom room
                && room.empty() < room.bestEmpty()
                && room.equals(new Reason.LeavesLessRoom(
                        cells(after(played), 0).size(), cells(after(best), 0).size()));
    }

    private Board after(Direction move) {
        return slid(board, move);
    }

    private Board slid(Board from, Direction move) {
        Board next = from.move(move).board();
        return rules.chainsMerges() && !next.equals(from) ? slid(next, move) : next;
    }

    private boolean onlyAfterBest(Predicate<Board> good) {
        return good.test(after(best)) && !good.test(after(played));
    }

    private boolean agree(double chance, double bestChance, ToDoubleFunction<Board> truth) {
        return chance > bestChance
                && Math.abs(truth.applyAsDouble(after(played)) - chance) < ROUNDING
                && Math.abs(truth.applyAsDouble(after(best)) - bestChance) < ROUNDING;
    }

    private Stream<Board> replies(Board dealt) {
        return Arrays.stream(Direction.values()).map(move -> slid(dealt, move)).filter(next -> !next.equals(dealt));
    }

    private boolean canLast(Board slid, int moreMoves) {
        return moreMoves == 0
                || cells(slid, 0).stream()
                        .flatMap(cell -> Stream.of(slid.with(new Tile(cell, 2)), slid.with(new Tile(cell, 4))))
                        .anyMatch(dealt -> replies(dealt).anyMatch(next -> canLast(next, moreMoves - 1)));
    }

    private double risk(Board slid, int moves) {
        if (cells(slid, 0).size() > moves || (rules.isRace() && slid.topTile() == 2048 && board.topTile() < 2048)) {
            return 0;
        }
        return mean(
                slid,
                dealt -> replies(dealt)
                        .mapToDouble(next -> risk(next, moves - 1))
                        .min()
                        .orElse(1));
    }

    private double mean(Board slid, ToDoubleFunction<Board> value) {
        double four = rules.chanceOfFour();
        return cells(slid, 0).stream()
                .mapToDouble(cell -> (1 - four) * value.applyAsDouble(slid.with(new Tile(cell, 2)))
                        + four * value.applyAsDouble(slid.with(new Tile(cell, 4))))
                .average()
                .orElseThrow();
    }

    private double mustShift(Board dealt, long tile) {
        boolean canHold = Arrays.stream(Direction.values())
                .map(move -> rules.slides(dealt, move))
                .anyMatch(slides -> !slides.isEmpty()
                        && slides.get(0).tileMoves().stream()
                                .allMatch(move ->
                                        move.value() != tile || move.from().equals(move.to())));
        return dealt.canMove() && !canHold ? 1 : 0;
    }

    private boolean parts(long smaller, long larger) {
        return !cells(after(played), smaller).isEmpty()
                && !cells(after(played), larger).isEmpty()
                && onlyAfterBest(slid -> touch(slid, smaller, larger));
    }

    private boolean leavesUnmerged(long tile) {
        return !merges(board, played, tile) && !canMerge(after(played), tile);
    }

    private boolean canMerge(Board slid, long tile) {
        return Arrays.stream(Direction.values())
                .flatMap(move -> slid.move(move).tileMoves().stream())
                .anyMatch(move -> move.merges() && move.value() == tile);
    }

    private boolean merges(Board from, Direction direction, long tile) {
        return rules.slides(from, direction).stream()
                .flatMap(slide -> slide.tileMoves().stream())
                .anyMatch(move -> move.merges() && move.value() == tile);
    }

    private static boolean isShutIn(Board slid, long small, long large) {
        return cells(slid, small).stream()
                .anyMatch(cell -> all(slid)
                        .filter(other -> areAdjacent(cell, other))
                        .allMatch(other -> slid.valueAt(other) >= large));
    }

    private static boolean touch(Board slid, long one, long other) {
        return cells(slid, one).stream()
                .anyMatch(cell -> cells(slid, other).stream().anyMatch(next -> areAdjacent(cell, next)));
    }

    private static boolean areAdjacent(Cell one, Cell other) {
        return Math.abs(one.row() - other.row()) + Math.abs(one.column() - other.column()) == 1;
    }

    private static boolean isCornered(Board slid) {
        return cells(slid, slid.topTile()).stream().anyMatch(cell -> isCorner(slid, cell));
    }

    private static boolean isCorner(Board slid, Cell cell) {
        return cell.row() % (slid.size().rows() - 1) == 0
                && cell.column() % (slid.size().columns() - 1) == 0;
    }

    private static List<Long> edge(Board slid, Direction side) {
        return all(slid)
                .filter(cell -> !slid.size().contains(cell.next(side)))
                .map(slid::valueAt)
                .toList();
    }

    private static List<Cell> cells(Board slid, long value) {
        return all(slid).filter(cell -> slid.valueAt(cell) == value).toList();
    }

    private static Stream<Cell> all(Board slid) {
        return IntStream.range(0, slid.size().cells()).mapToObj(slid.size()::cellAt);
    }
}
