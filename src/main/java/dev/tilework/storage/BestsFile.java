package dev.tilework.storage;

import dev.tilework.history.Bests;
import dev.tilework.history.Summary;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The records, saved whenever one of them is bettered. */
final class BestsFile {
    private final KeyValueFile file;
    private Bests bests;

    BestsFile(DataFolder folder, Archive archive, DiskWriter writer, StorageEvents events) {
        KeyValues found = KeyValues.read(folder.records(), (name, value) -> isCount(value));
        file = new KeyValueFile(folder.records(), found, folder, writer, events);
        Map<String, Long> values = new HashMap<>();
        found.values().forEach((name, value) -> values.put(name, Long.parseLong(value)));
        // The last number of a torn file may have lost digits, which in a race would pass for a better time.
        if (found.state() == KeyValues.State.DAMAGED) {
            values.keySet().removeIf(Bests::lowerIsBetter);
        }
        bests = new Bests(values);
        if (found.state() != KeyValues.State.SOUND) {
            bests = bests.with(archive.list().games());
            file.save(bests.values());
        }
    }

    private static boolean isCount(String text) {
        return !text.isEmpty() && text.length() <= 18 && text.chars().allMatch(c -> c >= '0' && c <= '9');
    }

    synchronized Bests bests() {
        return bests;
    }

    synchronized void count(List<Summary> games) {
        Bests before = bests;
        bests = bests.with(games);
        if (!bests.equals(before)) {
            file.save(bests.values());
        }
    }
}
