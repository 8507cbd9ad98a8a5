package dev.tilework.coach.exact;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A table as a folder with a file for each section, since it may be larger than one table file can be. */
record LayerFiles(Path folder) implements SectionWriter {
    @Override
    public void put(int number, ByteBuffer section) throws IOException {
        try (FileChannel file =
                FileChannel.open(fileOf(number), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            while (section.hasRemaining()) {
                file.write(section);
            }
        }
    }

    @Override
    public ByteBuffer get(int number) throws IOException {
        return ByteBuffer.wrap(Files.readAllBytes(fileOf(number)));
    }

    boolean has(int number) {
        return Files.exists(fileOf(number));
    }

    private Path fileOf(int number) {
        return folder.resolve(number + ".section");
    }

    @Override
    public void finish() {
        // The files are used where they lie.
    }

    @Override
    public void close() {
        // Whoever made the folder deletes it.
    }
}
