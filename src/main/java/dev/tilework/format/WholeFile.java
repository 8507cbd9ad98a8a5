package dev.tilework.format;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HexFormat;

/** Writes a file in one step, so that no full disk, kill or power cut leaves it half written. */
public final class WholeFile {
    private WholeFile() {}

    /** Replaces the file, or the one that it links to. After a failure it is as it was. */
    public static void replace(Path file, byte[] content) throws IOException {
        boolean exists = Files.exists(file);
        Path target = exists ? file.toRealPath() : file;
        // The draft's name is short whatever the file's is, and the same each time, so that kills leave no litter.
        Path draft = target.resolveSibling(
                "." + HexFormat.of().toHexDigits(target.toString().hashCode()) + ".tmp");
        try {
            Files.write(draft, content);
            // Otherwise the disk may get the new name before the content, and a power cut would leave an empty file.
            try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                written.force(true);
            }
            if (exists && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                keepPermissions(target, draft);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Returns {@code name + extension} in the folder or, if that is taken, the first of "name (2)" and so on that is free. */
    public static Path freeName(Path folder, String name, String extension) {
        Path free = folder.resolve(name + extension);
        for (int number = 2; Files.exists(free, LinkOption.NOFOLLOW_LINKS); number++) {
            free = folder.resolve(name + " (" + number + ")" + extension);
        }
        return free;
    }

    private static void keepPermissions(Path from, Path to) {
        try {
            Files.setPosixFilePermissions(to, Files.getPosixFilePermissions(from));
        } catch (IOException e) {
            // A memory stick or a network share may have none to keep.
        }
    }
}
