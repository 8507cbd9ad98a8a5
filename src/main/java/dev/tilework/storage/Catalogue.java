package dev.tilework.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tilework.job.Daemons;
import dev.tilework.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Lists a folder's games, and from the list makes good what was lost of the index, the bests and the slots. */
final class Catalogue {
    /** Long enough for the window to have appeared, which the rebuild would compete with. */
    private static final long REBUILD_DELAY_MILLIS = 1500;

    private final OpenFolder folder;
    private final Archive archive;
    private final BestsFile bests;
    private final SlotsFile slots;
    private boolean listed;
    private @Nullable ScheduledThreadPoolExecutor rebuilder;

    private record IndexFile(Path path, String text) implements PendingFile {
        @Override
        public void write() {
            try {
                Disk.write(path, text.getBytes(UTF_8));
            } catch (IOException e) {
                // It is only a cache: no reason to warn, and the next listing tries again.
            }
        }
    }

    Catalogue(OpenFolder folder, Archive archive, BestsFile bests, SlotsFile slots) {
        this.folder = folder;
        this.archive = archive;
        this.bests = bests;
        this.slots = slots;
    }

    /** Starts a listing in the background if anything needs one. */
    void rebuildIfNeeded() {
        if (!bests.isComplete()
                || !slots.isComplete()
                || !Files.exists(folder.paths().index())) {
            rebuilder = Daemons.single("tilework-rebuild");
            var unused = rebuilder.schedule(this::rebuild, REBUILD_DELAY_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    /** One listing runs at a time, so that a second finds the first one's index and reads no journal again. */
    synchronized Listing list() {
        Listing listing = archive.list();
        Optional<String> index = listing.freshIndex();
        slots.completeFrom(listing);
        boolean bettered = bests.countAll(listing.games());
        if (index.isPresent()) {
            folder.writer().submit(new IndexFile(folder.paths().index(), index.get()));
            folder.writer().flush();
        }
        if (bettered) {
            folder.events().report(new StorageEvent.BestsChanged());
        }
        listed = true;
        return listing;
    }

    void close() {
        if (rebuilder != null) {
            rebuilder.shutdown();
        }
    }

    private synchronized void rebuild() {
        try {
            if (!listed) {
                list();
            }
        } catch (RuntimeException | OutOfMemoryError e) {
            folder.writer().log(e);
            folder.events().report(new StorageEvent.CannotRead(folder.paths().games(), Problem.reason(e)));
        }
    }
}
