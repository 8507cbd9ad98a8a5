package dev.tilework.coach.level;

import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.PackedBoard;
import dev.tilework.coach.level.model.Mind;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Plays 4x4 as a person of some level would. The same seed and boards give the same moves. It settles on a home at its
 * first board and keeps it, so it serves one game, on one thread.
 */
public final class ModelPlayer {
    private final Mind mind;
    private final Optional<Corner> corner;
    private @Nullable Home home;

    ModelPlayer(Mind mind, Optional<Corner> corner) {
        this.mind = mind;
        this.corner = corner;
    }

    /** Chooses a move, if there is one. */
    public Optional<Direction> choose(Board board) {
        if (!board.size().equals(PackedBoard.FULL_SIZE)) {
            throw new IllegalArgumentException("A model player plays 4x4, not " + board.size() + ".");
        }
        Home own = home != null ? home : settle(board);
        home = own;
        int way = mind.choose(own.packed(board));
        return Directions.ALL.stream()
                .filter(move -> way == Mind.NO_WAY ? board.move(move).moved() : own.way(move) == way)
                .findFirst();
    }

    private Home settle(Board board) {
        return board.topTile() < Home.SMALLEST_TELLING_TILE
                ? new Home(corner.orElse(Corner.BOTTOM_LEFT), false)
                : Home.of(board, corner);
    }
}
