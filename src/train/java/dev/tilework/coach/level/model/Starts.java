package dev.tilework.coach.level.model;

import dev.tilework.coach.board.PackedBoard;
import dev.tilework.coach.board.Symmetry;
import java.util.ArrayList;
import java.util.List;

/**
 * Boards to start practice games on. A coach is asked about boards that its model players would seldom make, so these
 * come from the games of novices and of better players too, and some lie the wrong way round.
 */
final class Starts {
    private static final int MOVES_PER_BOARD_KEPT = 20;
    private static final int ONE_TURNED_IN = 10;
    private static final int ONE_DEAL_IN = 3;

    private final Playground ground;
    private final List<Long> boards = new ArrayList<>();

    Starts(Playground ground) {
        this.ground = ground;
    }

    /** Adds this many boards from a player's games, whose tiles add up to less than a limit. */
    Starts from(Mind player, int count, int sumLimit) {
        for (int wanted = boards.size() + count; boards.size() < wanted; ) {
            ground.play(
                    board -> PackedBoard.sum(board) < sumLimit ? player.choose(board) : Mind.NO_WAY,
                    ground.deal(),
                    Playground.CLASSIC_FOURS,
                    (board, way) -> offer(board));
        }
        return this;
    }

    private void offer(long board) {
        if (ground.random.nextInt(MOVES_PER_BOARD_KEPT) == 0) {
            Symmetry turn = Symmetry.ALL.get(ground.random.nextInt(Symmetry.ALL.size()));
            boards.add(ground.random.nextInt(ONE_TURNED_IN) == 0 ? turn.board(board) : board);
        }
    }

    long next() {
        return ground.random.nextInt(ONE_DEAL_IN) == 0
                ? ground.deal()
                : boards.get(ground.random.nextInt(boards.size()));
    }
}
