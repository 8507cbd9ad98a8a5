package dev.tilework.storage;

import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The slots, saved whenever they change. If their file is lost, the journals' times decide. */
final class SlotsFile {
    /** Stays in the file until the slots have been worked out from every stored game. */
    private static final String INCOMPLETE = "incomplete";

    private final KeyValueFile file;
    private Slots slots;
    private boolean complete;

    SlotsFile(OpenFolder folder, Archive archive, boolean hasGames) {
        file = new KeyValueFile(folder.paths().current(), Slots.SCHEMA, folder);
        Map<String, String> ids = new HashMap<>(file.values());
        complete = ids.remove(INCOMPLETE) == null;
        slots = new Slots(ids);
        if (!archive.trusts(file.state(), slots)) {
            complete = !hasGames;
            if (hasGames) {
                file.put(INCOMPLETE, "yes");
            }
            change(unused -> archive.latestSlots());
            file.save();
        }
    }

    synchronized Slots slots() {
        return slots;
    }

    synchronized boolean isComplete() {
        return complete;
    }

    /** Returns whether anything changed. */
    synchronized boolean change(UnaryOperator<Slots> change) {
        Slots before = slots;
        slots = change.apply(before);
        if (slots.ids().equals(before.ids())) {
            return false;
        }
        file.change(before.ids(), slots.ids());
        file.save();
        return true;
    }

    /** Fills the slots that are still empty since the file was lost. */
    synchronized void completeFrom(Listing listing) {
        if (!complete) {
            complete = true;
            file.remove(INCOMPLETE);
            change(known -> known.or(listing.slots()));
            file.save();
        }
    }
}
