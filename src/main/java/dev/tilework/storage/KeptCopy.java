package dev.tilework.storage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Queue;

/** What a file held, to be written elsewhere before anything overwrites it. */
final class KeptCopy {
    private final Path path;
    private final byte[] bytes;

    KeptCopy(Path path, byte[] bytes) {
        this.path = path;
        this.bytes = bytes;
    }

    /** The name follows from the content, so that finding the same damage twice makes one copy. */
    static KeptCopy ofDamaged(Path file, byte[] bytes, DataFolder folder) {
        String name = file.getFileName() + "." + HexFormat.of().toHexDigits(Arrays.hashCode(bytes));
        return new KeptCopy(folder.damaged().resolve(Disk.spellable(name)), bytes);
    }

    Path path() {
        return path;
    }

    /** Writes the copies, taking each off the queue once it is safe. */
    static void writeAll(Queue<KeptCopy> copies) throws IOException {
        for (KeptCopy copy = copies.peek(); copy != null; copy = copies.peek()) {
            Disk.write(copy.path, copy.bytes);
            copies.remove();
        }
    }
}
