package dev.tilework.storage;

import java.nio.file.Path;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/** Names and values, each any text at all, in a file of their own that is not read until it is needed. */
public final class Notebook {
    private final KeyValueFile file;

    Notebook(Path path, OpenFolder folder) {
        file = new KeyValueFile(path, (name, value) -> true, folder);
    }

    KeyValueFile file() {
        return file;
    }

    /** Returns the values in the order of their names. The first call reads the disk. */
    public SortedMap<String, String> values() {
        SortedMap<String, String> values = new TreeMap<>(file.values());
        if (file.state() == KeyValues.State.DAMAGED) {
            file.save();
        }
        return Collections.unmodifiableSortedMap(values);
    }

    /** Returns at once, even if the file has not been read yet. */
    public void put(String name, String value) {
        file.put(name, value);
        file.save();
    }

    /** Returns at once, even if the file has not been read yet. */
    public void remove(String name) {
        file.remove(name);
        file.save();
    }
}
