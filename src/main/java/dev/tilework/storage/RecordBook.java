package dev.tilework.storage;

import dev.tilework.record.Records;
import dev.tilework.record.Summary;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The records, saved whenever one of them is bettered. */
final class RecordBook {
    private final KeyValueFile file;
    private Records records;

    RecordBook(DataFolder folder, Archive archive, DiskWriter writer, Troubles troubles) {
        KeyValues found = KeyValues.read(folder.records(), (name, value) -> isCount(value));
        file = new KeyValueFile(folder.records(), found, folder, writer, troubles);
        Map<String, Long> values = new HashMap<>();
        found.values().forEach((name, value) -> values.put(name, Long.parseLong(value)));
        // The last number of a torn file may have lost digits, which in a race would pass for a better time.
        if (found.state() == KeyValues.State.DAMAGED) {
            values.keySet().removeIf(Records::lowerIsBetter);
        }
        records = new Records(values);
        if (found.state() != KeyValues.State.SOUND) {
            records = records.with(archive.list().games());
            file.save(records.values());
        }
    }

    private static boolean isCount(String text) {
        return !text.isEmpty() && text.length() <= 18 && text.chars().allMatch(c -> c >= '0' && c <= '9');
    }

    synchronized Records records() {
        return records;
    }

    synchronized void count(List<Summary> games) {
        Records before = records;
        records = records.with(games);
        if (!records.equals(before)) {
            file.save(records.values());
        }
    }
}
