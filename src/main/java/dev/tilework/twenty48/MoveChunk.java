package dev.tilework.twenty48;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import java.util.Arrays;
import java.util.List;

/**
 * Up to {@link #CAPACITY} packed moves and the game they start from, linked to the chunks before. Histories share
 * chunks, so adding a move copies one small array however long the game is.
 */
final class MoveChunk {
    static final int CAPACITY = 64;

    private static final List<Direction> DIRECTIONS = List.of(Direction.values());

    private final Game start;
    private final int[] moves;
    private final MoveChunk previous;

    /** A skew-binary shortcut backwards, which makes finding any chunk logarithmic. */
    private final MoveChunk shortcut;

    MoveChunk(Game start) {
        this.start = start;
        this.moves = new int[0];
        this.previous = this;
        this.shortcut = this;
    }

    private MoveChunk(Game start, int[] moves, MoveChunk previous, MoveChunk shortcut) {
        this.start = start;
        this.moves = moves;
        this.previous = previous;
        this.shortcut = shortcut;
    }

    int end() {
        return first() + moves.length;
    }

    /** Returns the line that ends with this move, played in the given game; later moves are left out. */
    MoveChunk then(Game game, Move move) {
        MoveChunk chunk = holding(game.moves());
        int kept = game.moves() - chunk.first();
        if (kept == CAPACITY) {
            MoveChunk hop = chunk.shortcut;
            boolean evenHops = chunk.first() - hop.first() == hop.first() - hop.shortcut.first();
            return new MoveChunk(game, new int[] {pack(move)}, chunk, evenHops ? hop.shortcut : chunk);
        }
        int[] longer = Arrays.copyOf(chunk.moves, kept + 1);
        longer[kept] = pack(move);
        return new MoveChunk(chunk.start, longer, chunk.previous, chunk.shortcut);
    }

    Move moveAt(int index) {
        MoveChunk chunk = holding(index);
        return unpack(chunk.moves[index - chunk.first()]);
    }

    Game gameAt(int index) {
        MoveChunk chunk = holding(index);
        Game game = chunk.start;
        for (int played = 0; played < index - chunk.first(); played++) {
            game = game.replay(unpack(chunk.moves[played])).after();
        }
        return game;
    }

    private int first() {
        return start.moves();
    }

    private MoveChunk holding(int index) {
        MoveChunk chunk = this;
        while (chunk.first() > index) {
            chunk = chunk.shortcut.first() > index ? chunk.shortcut : chunk.previous;
        }
        return chunk;
    }

    private static int pack(Move move) {
        Cell cell = move.newTile().cell();
        int four = move.newTile().value() == 4 ? 1 : 0;
        int way = DIRECTIONS.indexOf(move.direction());
        return ((move.millis() + 1) << 9) | (cell.row() << 6) | (cell.column() << 3) | (four << 2) | way;
    }

    private static Move unpack(int bits) {
        Tile tile = new Tile(new Cell((bits >> 6) & 7, (bits >> 3) & 7), (bits & 4) == 0 ? 2 : 4);
        return new Move(DIRECTIONS.get(bits & 3), tile, (bits >>> 9) - 1);
    }
}
