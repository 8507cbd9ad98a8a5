package dev.tilework.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tilework.format.Export;
import dev.tilework.format.WholeFile;
import dev.tilework.history.GameRecord;
import dev.tilework.problem.Refusal;
import dev.tilework.settings.Setting;
import dev.tilework.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** A data folder, held for writing by this process. */
public final class Store implements AutoCloseable {
    private static final String PROPERTIES = ".properties";

    private final FolderLock lock;
    private final OpenFolder folder;
    private final KeyValueFile settingsFile;
    private final GameShelf games;
    private final Map<String, Notebook> notebooks = new ConcurrentHashMap<>();
    private final Attachments attachments;
    private Settings settings;

    private static final class SettingsSchema implements KeyValues.Schema {
        @Override
        public boolean accepts(String name, String value) {
            return !name.isEmpty() && Settings.accepts(name, value);
        }

        @Override
        public boolean noticesCuts() {
            return true;
        }
    }

    Store(DataFolder paths, FolderLock lock, int longestJournal) {
        this.lock = lock;
        StorageEvents events = new StorageEvents();
        folder = new OpenFolder(paths, new DiskWriter(lock, events, new ErrorLog(paths.log())), events);
        settingsFile = new KeyValueFile(paths.settings(), new SettingsSchema(), folder);
        settings = new Settings(settingsFile.values());
        if (settingsFile.state() == KeyValues.State.DAMAGED) {
            settingsFile.save();
        }
        games = new GameShelf(folder, longestJournal);
        attachments = new Attachments(folder);
    }

    /** Reads the disk, but never all the games. The result is empty if another copy of the game has the folder open. */
    public static Optional<Store> open(DataFolder folder) {
        FolderLock lock = new FolderLock(folder);
        try {
            if (!lock.acquire()) {
                return Optional.empty();
            }
        } catch (IOException e) {
            // Play goes on without a folder to write to. The writer warns, and takes the lock when it can.
        }
        return Optional.of(new Store(folder, lock, GameShelf.LONGEST_JOURNAL));
    }

    /** Reads the settings of a folder that another copy holds. */
    public static Settings peekSettings(DataFolder folder) {
        return new Settings(
                KeyValues.peek(folder.settings(), new SettingsSchema()).values());
    }

    public GameShelf games() {
        return games;
    }

    public StorageEvents events() {
        return folder.events();
    }

    /**
     * Returns the one notebook of this name. It reads nothing yet.
     *
     * @param name lower-case letters, digits and dashes
     */
    public Notebook notebook(String name) {
        return notebooks.computeIfAbsent(
                name, unused -> new Notebook(folder.paths().notebook(name), folder));
    }

    public Attachments attachments() {
        return attachments;
    }

    public synchronized Settings settings() {
        return settings;
    }

    public synchronized <T> void set(Setting<T> setting, T value) {
        Settings before = settings;
        settings = settings.with(setting, value);
        settingsFile.change(before.values(), settings.values());
        settingsFile.save();
    }

    /** Adds a failure's trace to the data folder's log. It returns at once. */
    public void log(Throwable failure) {
        folder.writer().log(failure);
    }

    /** Waits for the disk, and returns whether everything so far is on it. */
    public boolean flush() {
        return folder.writer().flush();
    }

    /** Waits for the disk, and returns whether closing now would lose moves, a notebook's entries or a setting. */
    public boolean hasUnsaved() {
        return !unsavedGames().isEmpty() || !unsavedValues().isEmpty();
    }

    /** Writes every file with something unsaved into another folder, replacing nothing there, and returns them. */
    public List<Path> saveUnsavedTo(Path elsewhere) throws Refusal {
        List<Path> files = new ArrayList<>();
        for (Journal<?> journal : unsavedGames()) {
            Path file = WholeFile.freeName(elsewhere, Disk.spellable(journal.id()), DataFolder.GAME_SUFFIX);
            Export.save(journal.file().content(), file);
            files.add(file);
        }
        for (KeyValueFile unsaved : unsavedValues()) {
            String name = String.valueOf(unsaved.path().getFileName()).replace(PROPERTIES, "");
            Path file = WholeFile.freeName(elsewhere, name, PROPERTIES);
            Export.save(KeyValues.format(unsaved.values()).getBytes(UTF_8), file);
            files.add(file);
        }
        return files;
    }

    private List<KeyValueFile> unsavedValues() {
        List<KeyValueFile> files = new ArrayList<>();
        notebooks.values().stream()
                .map(Notebook::file)
                .filter(file -> !file.unwritten().isEmpty())
                .forEach(files::add);
        if (settingsFile.unwritten().stream().anyMatch(Setting::isChosenByPlayer)) {
            files.add(settingsFile);
        }
        return files;
    }

    private List<Journal<?>> unsavedGames() {
        return games.unsaved().stream()
                .filter(journal -> !(journal.record() instanceof GameRecord record && record.untouched()))
                .toList();
    }

    /** Closing twice, or from two threads, does no harm. What is changed afterwards is not saved. */
    @Override
    public void close() {
        games.close();
        folder.writer().close();
        try {
            lock.release();
        } catch (IOException e) {
            // The system frees the lock when the process ends.
        }
    }
}
