package dev.tilework.storage;

import static java.util.Objects.requireNonNull;

import dev.tilework.format.WholeFile;
import dev.tilework.problem.Code;
import dev.tilework.problem.FileFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** Reading and writing whole files in a folder that anything may have tampered with. */
final class Disk {
    private Disk() {}

    /** Refuses what is too large to hold, and a pipe or device, which might never end. */
    static byte[] read(Path file, long mostBytes) throws IOException {
        BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
        if (found.isOther()) {
            throw new NoSuchFileException(file.toString());
        }
        if (found.size() > mostBytes) {
            throw new FileFailure(Code.FILE_TOO_LARGE);
        }
        return Files.readAllBytes(file);
    }

    static void write(Path file, byte[] content) throws IOException {
        makeFolder(folderOf(file));
        WholeFile.replace(file, content);
    }

    /** Moves a file into a folder, under the given name or else the first like it that is free, and returns where. */
    static Path move(Path file, Path folder, String name, String extension) throws IOException {
        makeFolder(folder);
        return Files.move(file, WholeFile.freeName(folder, spellable(name), extension));
    }

    static void makeFolder(Path folder) throws IOException {
        // Java 17 takes a link to a folder for a file in the way.
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
    }

    static Path folderOf(Path file) {
        return requireNonNull(file.toAbsolutePath().getParent());
    }

    /** Where the system's encoding is ASCII, Java lists names with characters that it cannot write back. */
    static String spellable(String name) {
        return name.replace('\uFFFD', '_');
    }
}
