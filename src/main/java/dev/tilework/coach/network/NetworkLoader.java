package dev.tilework.coach.network;

import dev.tilework.coach.board.FlatBoard;
import dev.tilework.coach.board.PackedBoard;
import dev.tilework.grid.Size;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The network and the move tables, loaded when first needed and then shared by every search. */
public final class NetworkLoader {
    public record Loaded(PackedBoard boards, Network network) {}

    /** The most that the new tiles of one search can add to a board. */
    private static final int SEARCHED_TILES = 52;

    private @Nullable Loaded loaded;

    /** Returns whether advice on such boards draws on the network. */
    public static boolean covers(Size size, Rules rules) {
        return size.equals(new Size(4, 4)) && !rules.chainsMerges();
    }

    /** Loads what advice on such a board will need, so that the advice need not wait for it. */
    public void prepare(Board board, Rules rules) {
        if (covers(board.size(), rules)) {
            coveringTiles(FlatBoard.sum(FlatBoard.exponents(board)));
        }
    }

    /** Returns every stage that a search can reach from a board whose tiles add up to this. */
    public synchronized Loaded coveringTiles(long sum) {
        int stages = (int) Math.min(Tuples.STAGES, 1 + (sum + SEARCHED_TILES) / Tuples.SECOND_STAGE_TILE);
        if (loaded == null) {
            CompletableFuture<Network> network = CompletableFuture.supplyAsync(Network.EMPTY::withNextShippedStage);
            loaded = new Loaded(new PackedBoard(), network.join());
        }
        while (loaded.network().stageCount() < stages) {
            loaded = new Loaded(loaded.boards(), loaded.network().withNextShippedStage());
        }
        return loaded;
    }
}
