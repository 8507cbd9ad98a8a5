package dev.tilework.storage;

import java.nio.file.Path;
import java.util.Map;

/** Saves a file of names and values, having told the player if it was damaged, and never if it must be left alone. */
final class KeyValueFile {
    private final TextFile file;
    private final DiskWriter writer;
    private final boolean writable;

    KeyValueFile(Path path, KeyValues found, DataFolder folder, DiskWriter writer, StorageEvents events) {
        this.file = new TextFile(path);
        this.writer = writer;
        this.writable = found.state() != KeyValues.State.NEWER && found.state() != KeyValues.State.UNREADABLE;
        switch (found.state()) {
            case DAMAGED ->
                events.report(new StorageEvent.FileDamaged(
                        path, file.keepOriginal(found.original().orElseThrow(), folder.damaged())));
            case NEWER -> events.report(new StorageEvent.NewerFile(path));
            case UNREADABLE ->
                events.report(new StorageEvent.CannotRead(path, found.failure().orElseThrow()));
            case SOUND, MISSING -> {}
        }
    }

    void save(Map<String, ?> values) {
        if (writable) {
            file.replace(KeyValues.format(values));
            writer.submit(file);
        }
    }
}
