package dev.tilework.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Enough about a file to see that something has changed or replaced it.
 *
 * @param identity the system's own key for the file, where it has one
 */
record FileStamp(long bytes, long modified, @Nullable Object identity) {
    static final FileStamp ABSENT = new FileStamp(-1, 0, null);

    static FileStamp of(Path file) {
        try {
            BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
            return new FileStamp(found.size(), found.lastModifiedTime().to(TimeUnit.MICROSECONDS), found.fileKey());
        } catch (IOException e) {
            return ABSENT;
        }
    }

    boolean exists() {
        return bytes >= 0;
    }

    /** A record's own {@code equals} takes tens of milliseconds to link, which the start would wait for. */
    boolean matches(FileStamp other) {
        return bytes == other.bytes && modified == other.modified && Objects.equals(identity, other.identity);
    }
}
