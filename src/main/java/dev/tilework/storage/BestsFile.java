package dev.tilework.storage;

import dev.tilework.history.Bests;
import dev.tilework.history.Summary;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The bests, saved whenever one of them is bettered. */
final class BestsFile {
    /** Stays in the file until every stored game has been counted, so that a rebuild which is cut short is done again. */
    private static final String INCOMPLETE = "incomplete";

    private final KeyValueFile file;
    private final DiskWriter writer;
    private Bests bests;
    private boolean complete;

    private static final class Schema implements KeyValues.Schema {
        @Override
        public boolean accepts(String name, String value) {
            return !value.isEmpty() && value.length() <= 18 && value.chars().allMatch(c -> c >= '0' && c <= '9');
        }

        @Override
        public String merge(String name, String earlier, String later) {
            return Long.parseLong(later) < Long.parseLong(earlier) == Bests.lowerIsBetter(name) ? later : earlier;
        }
    }

    BestsFile(OpenFolder folder, boolean hasGames) {
        writer = folder.writer();
        file = new KeyValueFile(folder.paths().records(), new Schema(), folder);
        Map<String, Long> values = new HashMap<>();
        for (Map.Entry<String, String> entry : file.values().entrySet()) {
            values.put(entry.getKey(), Long.parseLong(entry.getValue()));
        }
        boolean sound = file.state() == KeyValues.State.SOUND;
        complete = values.remove(INCOMPLETE) == null && (sound || !hasGames);
        bests = new Bests(values);
        if (!sound) {
            if (!complete) {
                file.put(INCOMPLETE, "1");
            }
            file.save();
        }
    }

    synchronized Bests bests() {
        return bests;
    }

    synchronized boolean isComplete() {
        return complete;
    }

    /**
     * Counts games, and returns whether any best changed. A score that is only raised is saved unhurried: it changes
     * with every move of a record game, and after a kill the journal tells it again.
     */
    synchronized boolean count(List<Summary> games) {
        Bests before = bests;
        bests = bests.with(games);
        if (bests.values().equals(before.values())) {
            return false;
        }
        file.change(before.values(), bests.values());
        if (bests.values().size() > before.values().size()) {
            file.save();
        } else {
            writer.submitUnhurried(file);
        }
        return true;
    }

    /** Counts every stored game, and returns whether any best changed or was not known for sure until now. */
    synchronized boolean countAll(List<Summary> games) {
        boolean changed = count(games) || !complete;
        if (!complete) {
            complete = true;
            file.remove(INCOMPLETE);
        }
        saveNow();
        return changed;
    }

    void saveNow() {
        file.save();
    }
}
