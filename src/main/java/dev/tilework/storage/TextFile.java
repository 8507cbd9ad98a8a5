package dev.tilework.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * A file whose whole text is known in memory. Changing it touches no disk; {@link #write()} catches the disk up, and
 * after any failure can simply be called again.
 */
final class TextFile implements PendingFile {
    private static final int NOT_WRITTEN = -1;

    private record Original(ByteBuffer bytes, Path copy) {}

    private final Path path;
    private final StringBuilder text = new StringBuilder();
    private int revision;
    private int writtenCharacters = NOT_WRITTEN;
    private long writtenBytes;
    private @Nullable Original original;

    /** Stands for a file that is yet to be written. With no text, it stands for the file's removal. */
    TextFile(Path path) {
        this.path = path;
    }

    /** Stands for a file that already holds this text in this many bytes. */
    TextFile(Path path, String content, long bytes) {
        this(path);
        text.append(content);
        writtenCharacters = text.length();
        writtenBytes = bytes;
    }

    @Override
    public Path path() {
        return path;
    }

    synchronized void append(String more) {
        text.append(more);
    }

    synchronized void replace(String content) {
        text.setLength(0);
        text.append(content);
        writtenCharacters = NOT_WRITTEN;
        revision++;
    }

    /** Arranges for a damaged file's bytes to be put aside before anything overwrites them, and returns where. */
    synchronized Path keepOriginal(byte[] bytes, Path folder) {
        Path copy = folder.resolve(path.getFileName() + "." + HexFormat.of().toHexDigits(Arrays.hashCode(bytes)));
        original = new Original(ByteBuffer.wrap(bytes), copy);
        return copy;
    }

    /** This object's lock is never held while waiting for the disk. */
    @Override
    public void write() throws IOException {
        copyOriginal();
        boolean asLeft = path.toFile().length() == writtenBytes;
        String pending;
        int from;
        int writing;
        synchronized (this) {
            from = asLeft ? Math.max(0, writtenCharacters) : 0;
            pending = text.substring(from);
            writing = revision;
        }
        byte[] bytes = pending.getBytes(UTF_8);
        if (from > 0) {
            Files.write(path, bytes, StandardOpenOption.APPEND);
        } else if (bytes.length > 0) {
            writeWhole(path, bytes);
        } else {
            Files.deleteIfExists(path);
        }
        writtenBytes = (from > 0 ? writtenBytes : 0) + bytes.length;
        synchronized (this) {
            writtenCharacters = writing == revision ? from + pending.length() : NOT_WRITTEN;
        }
    }

    private void copyOriginal() throws IOException {
        Original kept;
        synchronized (this) {
            kept = original;
        }
        if (kept != null) {
            writeWhole(kept.copy(), kept.bytes().array());
            synchronized (this) {
                original = null;
            }
        }
    }

    private static void writeWhole(Path file, byte[] bytes) throws IOException {
        Path folder = requireNonNull(file.toAbsolutePath().getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Path draft = file.resolveSibling(file.getFileName() + ".tmp");
        try {
            Files.write(draft, bytes);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
