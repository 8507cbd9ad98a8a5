package dev.tilework.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;

/**
 * A game's file, whose whole text is known in memory. Changing it touches no disk; {@link #write()} catches the disk
 * up. A version that something else put there, as a sync tool does, is first moved aside as a game of its own.
 */
final class JournalFile implements PendingFile {
    /** The most that is read: twice what {@link Journal} lets a file grow to, and more than any import makes. */
    static final long MOST_BYTES = 128 << 20;

    private static final int NOT_WRITTEN = -1;

    private final Path path;
    private final StorageEvents events;
    private final StringBuilder text;
    private final Queue<KeptCopy> copies = new ConcurrentLinkedQueue<>();
    private int revision;
    private int writtenCharacters = NOT_WRITTEN;

    /** How the file was when it was last read or written. Only the writing thread changes it. */
    private volatile FileStamp asLeft;

    /** Stands for a file that is to hold this text. With no text, it stands for the file's removal. */
    JournalFile(Path path, StringBuilder text, FileStamp found, StorageEvents events) {
        this.path = path;
        this.text = text;
        this.asLeft = found;
        this.events = events;
    }

    @Override
    public Path path() {
        return path;
    }

    /** Notes that the file holds exactly the text, so that it can be added to. */
    synchronized void markWritten() {
        writtenCharacters = text.length();
    }

    synchronized boolean isWritten() {
        return writtenCharacters == text.length();
    }

    synchronized int length() {
        return text.length();
    }

    synchronized byte[] content() {
        return text.toString().getBytes(UTF_8);
    }

    synchronized void append(String more) {
        text.append(more);
    }

    /** Applies an edit, which returns whether it changed anything. */
    synchronized void edit(Predicate<StringBuilder> edit) {
        if (edit.test(text)) {
            writtenCharacters = NOT_WRITTEN;
            revision++;
        }
    }

    synchronized void replace(String content) {
        edit(old -> {
            old.replace(0, old.length(), content).trimToSize();
            return true;
        });
    }

    void keepFirst(KeptCopy copy) {
        copies.add(copy);
    }

    /** This object's lock is never held while waiting for the disk. */
    @Override
    public void write() throws IOException {
        FileStamp found = FileStamp.of(path);
        boolean untouched = found.matches(asLeft);
        if (!untouched && found.exists() && !holdsOnlyOurText(found)) {
            String name = DataFolder.idOf(path) + " (other version)";
            events.report(new StorageEvent.BothVersionsKept(
                    Disk.move(path, Disk.folderOf(path), name, DataFolder.GAME_SUFFIX)));
        }
        String pending;
        int from;
        int writing;
        synchronized (this) {
            from = untouched ? Math.max(0, writtenCharacters) : 0;
            pending = text.substring(from);
            writing = revision;
        }
        KeptCopy.writeAll(copies);
        put(pending.getBytes(UTF_8), from > 0);
        synchronized (this) {
            writtenCharacters = writing == revision ? from + pending.length() : NOT_WRITTEN;
        }
    }

    private void put(byte[] bytes, boolean atEnd) throws IOException {
        if (atEnd) {
            Files.write(path, bytes, StandardOpenOption.APPEND);
        } else if (bytes.length > 0) {
            Disk.write(path, bytes);
        } else {
            Files.deleteIfExists(path);
        }
        // The length is our own count, so that a file which was swapped this very moment does not pass for ours.
        FileStamp now = FileStamp.of(path);
        asLeft = new FileStamp((atEnd ? asLeft.bytes() : 0) + bytes.length, now.modified(), now.identity());
    }

    /** A file that was only touched, put back to an earlier state or torn by a full disk holds nothing to lose. */
    private boolean holdsOnlyOurText(FileStamp found) throws IOException {
        byte[] ours = content();
        if (found.bytes() > ours.length) {
            return false;
        }
        byte[] theirs = Disk.read(path, MOST_BYTES);
        return theirs.length <= ours.length && Arrays.equals(theirs, 0, theirs.length, ours, 0, theirs.length);
    }
}
