package dev.tilework.history;

/** When a game first held a tile. */
public record Milestone(long tile, int moves, long millis) {
    public static final long SMALLEST_TILE = 32;

    /** Returns the fewer moves and the shorter time of the two, which may come from different games. */
    public Milestone best(Milestone other) {
        return new Milestone(tile, Math.min(moves, other.moves), Math.min(millis, other.millis));
    }
}
