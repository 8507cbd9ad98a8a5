package dev.tilework.coach.exact;

import dev.tilework.coach.board.PackedBoard;

/** Makes one move on every dealt board of a batch. */
@FunctionalInterface
interface Slider {
    /**
     * Lists in the batch the moves that play goes on from, and returns how many there are. A move that ends the subgame
     * raises its board's best value instead.
     */
    int slide(Batch batch, int way);

    /** Returns a slider for any subgame, which asks it about each move. */
    static Slider plain(Subgame subgame, PackedBoard moves, HalfBoards halves) {
        return (batch, way) -> {
            int listed = 0;
            for (int index = 0; index < batch.count; index++) {
                long board = batch.boards[index];
                long next = subgame.next(moves, board, way);
                if (next == Subgame.END) {
                    batch.best[index] = Math.max(batch.best[index], subgame.gain(moves, board, way, next));
                } else if (next != Subgame.NO_MOVE) {
                    batch.slidCodes[listed] = halves.code(next);
                    batch.gains[listed] = subgame.gain(moves, board, way, next);
                    batch.origins[listed++] = index;
                }
            }
            return listed;
        };
    }
}
