package dev.tilework.coach.review;

import dev.tilework.coach.level.Home;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import java.util.List;
import java.util.Optional;

/**
 * Why one move is worse than another.
 *
 * @param cells those that the reason speaks of, on the board before the move
 */
public record Fault(Reason reason, Direction played, Direction best, List<Cell> cells) {
    private static final long SMALLEST_STRAY = 8;

    /** Returns what says most about why one legal move is worse than another, if anything can be seen. */
    public static Optional<Fault> find(Board board, Rules rules, Direction played, Direction best, Home home) {
        if (played == best || !board.move(played).moved() || !board.move(best).moved()) {
            return Optional.empty();
        }
        MovePair moves = MovePair.of(board, rules, played, best, home);
        RiskReasons risks = new RiskReasons(moves);
        CornerReasons corners = new CornerReasons(moves);
        TileReasons tiles = new TileReasons(moves);
        return risks.missesWin()
                .or(risks::losesByForce)
                .or(corners::leavesCorner)
                .or(risks::graveRisk)
                .or(corners::liftsLine)
                .or(risks::forcedMove)
                .or(corners::missesCorner)
                .or(tiles::amongLargeTiles)
                .or(risks::clearRisk)
                .or(corners::shiftsTile)
                .or(corners::opensEdge)
                .or(() -> corners.strays(tile -> moves.isLarge(tile) && tile >= tiles.putOff()))
                .or(tiles::missesCascade)
                .or(risks::slightRisk)
                .or(tiles::putsOffMerge)
                .or(tiles::amongSmallTiles)
                .or(risks::lessRoom)
                .or(risks::fewerPairs)
                .or(() -> corners.strays(tile -> tile >= SMALLEST_STRAY))
                .or(tiles::partsLikeTiles)
                .map(reason -> new Fault(reason, played, best, new Rings(moves).around(reason)));
    }
}
