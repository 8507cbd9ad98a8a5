package dev.tilework.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tilework.problem.Code;
import dev.tilework.problem.FileFailure;
import dev.tilework.problem.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A file of names and values. Changes are laid over what the file holds when it is written, so that what something
 * else put there meanwhile stays. A file that is from a newer version is left alone, and so is one that cannot be
 * read, until it can.
 */
final class KeyValueFile implements PendingFile {
    private final Path path;
    private final KeyValues.Schema schema;
    private final OpenFolder folder;
    private final Queue<KeptCopy> copies = new ConcurrentLinkedQueue<>();

    /** Held while reading or writing. Changes take only this object's own lock, and so never wait for the disk. */
    private final Object disk = new Object();

    private FileStamp asLeft = FileStamp.ABSENT;
    private @Nullable IOException unreadable;
    private volatile KeyValues.@Nullable State state;
    private final Map<String, String> stored = new HashMap<>();

    /** An empty value stands for a removal. */
    private final Map<String, Optional<String>> changes = new HashMap<>();

    KeyValueFile(Path path, KeyValues.Schema schema, OpenFolder folder) {
        this.path = path;
        this.schema = schema;
        this.folder = folder;
        folder.writer().restoreWithFolder(this);
    }

    @Override
    public Path path() {
        return path;
    }

    /** Reads the disk until that has succeeded once. Returns how the file was when it was last read or written. */
    KeyValues.State state() {
        if (state == null || state == KeyValues.State.UNREADABLE) {
            synchronized (disk) {
                refresh();
            }
        }
        return requireNonNull(state);
    }

    /** Reads the disk the first time. */
    Map<String, String> values() {
        state();
        synchronized (this) {
            return with(changes);
        }
    }

    /** Reads the disk the first time. Returns the names whose values the disk lacks. */
    Set<String> unwritten() {
        state();
        synchronized (this) {
            Map<String, String> values = with(changes);
            return changes.keySet().stream()
                    .filter(name -> !Objects.equals(values.get(name), stored.get(name)))
                    .collect(Collectors.toSet());
        }
    }

    /** Notes a new value, to be written once the file is submitted. */
    synchronized void put(String name, String value) {
        changes.put(name, Optional.of(value));
    }

    synchronized void remove(String name) {
        changes.put(name, Optional.empty());
    }

    /** Notes the differences between two sets of values. */
    synchronized void change(Map<String, ?> before, Map<String, ?> after) {
        for (Map.Entry<String, ?> entry : after.entrySet()) {
            if (!entry.getValue().equals(before.get(entry.getKey()))) {
                put(entry.getKey(), entry.getValue().toString());
            }
        }
        for (String name : before.keySet()) {
            if (!after.containsKey(name)) {
                remove(name);
            }
        }
    }

    void save() {
        folder.writer().submit(this);
    }

    @Override
    public void write() throws IOException {
        synchronized (disk) {
            refresh();
            Map<String, Optional<String>> writing;
            Map<String, String> values;
            synchronized (this) {
                writing = Map.copyOf(changes);
                values = with(writing);
            }
            if (unreadable != null && !writing.isEmpty()) {
                throw unreadable;
            }
            if (mustBeWritten(writing, values)) {
                replaceWith(values);
                synchronized (this) {
                    stored.clear();
                    stored.putAll(values);
                    writing.forEach(changes::remove);
                }
            }
        }
    }

    private boolean mustBeWritten(Map<String, ?> writing, Map<String, String> values) {
        return switch (requireNonNull(state)) {
            case NEWER, UNREADABLE -> false;
            case SOUND -> !writing.isEmpty();
            case MISSING -> !values.isEmpty();
            case DAMAGED -> true;
        };
    }

    private void replaceWith(Map<String, String> values) throws IOException {
        byte[] content = KeyValues.format(values).getBytes(UTF_8);
        if (content.length > KeyValues.MOST_BYTES) {
            throw new FileFailure(Code.FILE_TOO_LARGE);
        }
        KeptCopy.writeAll(copies);
        Disk.write(path, content);
        asLeft = FileStamp.of(path);
        state = KeyValues.State.SOUND;
    }

    private Map<String, String> with(Map<String, Optional<String>> newer) {
        Map<String, String> values = new HashMap<>(stored);
        for (Map.Entry<String, Optional<String>> change : newer.entrySet()) {
            if (change.getValue().isPresent()) {
                merge(values, change.getKey(), change.getValue().get());
            } else {
                values.remove(change.getKey());
            }
        }
        return values;
    }

    private void merge(Map<String, String> values, String name, String later) {
        String earlier = values.get(name);
        values.put(name, earlier == null ? later : schema.merge(name, earlier, later));
    }

    /** Takes in the file if it is not as it was left. */
    private void refresh() {
        FileStamp now = FileStamp.of(path);
        if (state != null && state != KeyValues.State.UNREADABLE && now.matches(asLeft)) {
            return;
        }
        unreadable = null;
        KeyValues found = now.exists() ? read() : KeyValues.without(KeyValues.State.MISSING);
        synchronized (this) {
            for (Map.Entry<String, String> entry : found.values().entrySet()) {
                merge(stored, entry.getKey(), entry.getValue());
            }
        }
        asLeft = now;
        state = found.state();
    }

    private KeyValues read() {
        try {
            byte[] bytes = Disk.read(path, KeyValues.MOST_BYTES);
            KeyValues found = KeyValues.parse(bytes, schema);
            if (found.state() == KeyValues.State.NEWER) {
                folder.events().report(new StorageEvent.NewerFile(path));
            } else if (found.state() == KeyValues.State.DAMAGED) {
                KeptCopy copy = KeptCopy.ofDamaged(path, bytes, folder.paths());
                copies.add(copy);
                folder.events().report(new StorageEvent.FileDamaged(path, copy.path()));
            }
            return found;
        } catch (IOException | OutOfMemoryError e) {
            unreadable = e instanceof IOException failure ? failure : new FileFailure(Code.FILE_TOO_LARGE);
            if (state != KeyValues.State.UNREADABLE) {
                folder.events().report(new StorageEvent.CannotRead(path, Problem.reason(e)));
            }
            return KeyValues.without(KeyValues.State.UNREADABLE);
        }
    }
}
