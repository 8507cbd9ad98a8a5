package dev.tilework.coach;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The network and the move tables, loaded when first needed and then shared by every search. */
public final class Knowledge {
    record Loaded(PackedBoard boards, Network network) {}

    private @Nullable Loaded loaded;

    /** Loads everything now, so that the first advice need not wait for it. */
    public void prepare() {
        get();
    }

    synchronized Loaded get() {
        if (loaded == null) {
            CompletableFuture<Network> network = CompletableFuture.supplyAsync(Network::shipped);
            loaded = new Loaded(new PackedBoard(), network.join());
        }
        return loaded;
    }
}
