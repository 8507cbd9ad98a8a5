package dev.tilework.coach.review;

import dev.tilework.grid.Cell;
import java.util.List;

/** Finds the cells that a reason speaks of, on the board before the move. */
final class Rings {
    private final MovePair moves;

    Rings(MovePair moves) {
        this.moves = moves;
    }

    List<Cell> around(Reason reason) {
        if (reason instanceof Reason.LeavesCorner) {
            return List.of(moves.home().corner().cell(moves.before().size()));
        } else if (reason instanceof Reason.OpensEdge edge) {
            return Layout.edge(moves.before(), edge.side());
        } else if (reason instanceof Reason.LiftsLine lifted) {
            return Layout.edge(moves.before(), lifted.side()).stream()
                    .filter(cell -> moves.before().valueAt(cell) == lifted.tile())
                    .toList();
        } else if (reason instanceof Reason.Buries buried) {
            return beforePlayed(Layout.cellsOf(moves.afterPlayed(), buried.smaller()).stream()
                    .filter(cell -> Layout.smallestNeighbour(moves.afterPlayed(), cell) == buried.larger())
                    .toList());
        } else if (reason instanceof Reason.BreaksOrder order) {
            Cell blocked = Layout.blocked(moves.afterPlayed(), moves.home(), order.larger())
                    .get(0);
            return beforePlayed(List.of(
                    blocked,
                    Layout.blocker(moves.afterPlayed(), moves.home(), blocked).orElseThrow()));
        } else if (reason instanceof Reason.MissesMerge missed) {
            return Layout.mergedBy(moves.before(), moves.best(), missed.tile());
        }
        return Layout.origins(moves.before(), moves.rules(), moves.best(), afterBest(reason));
    }

    private List<Cell> afterBest(Reason reason) {
        List<Long> tiles = reason.tiles();
        if (reason instanceof Reason.MissesPair) {
            return Layout.pairInLine(moves.afterBest(), tiles.get(0));
        }
        return switch (tiles.size()) {
            case 1 -> Layout.cellsOf(moves.afterBest(), tiles.get(0));
            case 2 -> Layout.neighbouring(moves.afterBest(), tiles.get(0), tiles.get(1));
            default -> List.of();
        };
    }

    private List<Cell> beforePlayed(List<Cell> cells) {
        return Layout.origins(moves.before(), moves.rules(), moves.played(), cells);
    }
}
