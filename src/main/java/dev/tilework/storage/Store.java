package dev.tilework.storage;

import dev.tilework.settings.Setting;
import dev.tilework.settings.Settings;
import java.io.IOException;
import java.util.Optional;

/** A data folder, held for writing by this process. */
public final class Store implements AutoCloseable {
    private final FolderLock lock;
    private final StorageEvents events = new StorageEvents();
    private final DiskWriter writer;
    private final KeyValueFile settingsFile;
    private final GameShelf games;
    private Settings settings;

    private Store(DataFolder folder, FolderLock lock) {
        this.lock = lock;
        writer = new DiskWriter(lock, events, new ErrorLog(folder.log()));
        KeyValues found = KeyValues.read(folder.settings(), Settings::accepts);
        settingsFile = new KeyValueFile(folder.settings(), found, folder, writer, events);
        settings = new Settings(found.values());
        if (found.state() == KeyValues.State.DAMAGED) {
            settingsFile.save(settings.values());
        }
        games = new GameShelf(folder, writer, events);
    }

    /** Reads the disk. The result is empty if another copy of the game has the folder open. */
    public static Optional<Store> open(DataFolder folder) {
        FolderLock lock = new FolderLock(folder);
        try {
            if (!lock.acquire()) {
                return Optional.empty();
            }
        } catch (IOException e) {
            // Play goes on without a folder to write to. The writer warns, and takes the lock when it can.
        }
        return Optional.of(new Store(folder, lock));
    }

    /** Reads the settings of a folder that another copy holds. */
    public static Settings peekSettings(DataFolder folder) {
        return new Settings(KeyValues.read(folder.settings(), Settings::accepts).values());
    }

    public GameShelf games() {
        return games;
    }

    public StorageEvents events() {
        return events;
    }

    public synchronized Settings settings() {
        return settings;
    }

    public synchronized <T> void set(Setting<T> setting, T value) {
        settings = settings.with(setting, value);
        settingsFile.save(settings.values());
    }

    /** Adds a failure's trace to the data folder's log. It returns at once. */
    public void log(Throwable failure) {
        writer.log(failure);
    }

    /** Waits for the disk, and returns whether everything so far is on it. */
    public boolean flush() {
        return writer.flush();
    }

    @Override
    public void close() {
        writer.close();
        try {
            lock.release();
        } catch (IOException e) {
            // The system frees the lock when the process ends.
        }
    }
}
