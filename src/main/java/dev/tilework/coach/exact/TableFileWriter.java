package dev.tilework.coach.exact;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.Map;

/** Writes a {@link TableFile} under a passing name, so that nobody opens half of one. */
final class TableFileWriter implements SectionWriter {
    private final TableFolder folder;
    private final Path draft;
    private final Runnable whenFinished;
    private final FileChannel channel;
    private final Map<Integer, TableFile.Entry> entries = new LinkedHashMap<>();
    private ByteBuffer readBack = ByteBuffer.allocate(0);
    private long bytesAllowed;

    TableFileWriter(TableFolder folder, String name, Runnable whenFinished) throws IOException {
        this.folder = folder;
        this.whenFinished = whenFinished;
        draft = folder.newDraft(name);
        channel = FileChannel.open(
                draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.READ, StandardOpenOption.WRITE);
    }

    @Override
    public void put(int number, ByteBuffer section) throws IOException {
        entries.put(
                number,
                new TableFile.Entry(
                        number, (int) channel.position(), section.remaining(), TableFile.checksum(section)));
        append(section);
    }

    private void append(ByteBuffer bytes) throws IOException {
        long needed = channel.position() + bytes.remaining();
        if (needed > bytesAllowed) {
            bytesAllowed = folder.makeRoom(draft, needed);
        }
        while (bytes.hasRemaining()) {
            channel.write(bytes);
        }
    }

    @Override
    public ByteBuffer get(int number) throws IOException {
        TableFile.Entry entry = requireNonNull(entries.get(number));
        if (readBack.capacity() < entry.length()) {
            readBack = ByteBuffer.allocate(entry.length() + entry.length() / 4);
        }
        readBack.clear().limit(entry.length());
        while (readBack.hasRemaining()) {
            TableFile.require(channel.read(readBack, (long) entry.offset() + readBack.position()) >= 0);
        }
        TableFile.require(TableFile.checksum(readBack.flip()) == entry.checksum());
        return readBack;
    }

    @Override
    public void finish() throws IOException {
        append(TableFile.ending(entries.values()));
        channel.close();
        folder.publish(draft);
        whenFinished.run();
    }

    @Override
    public void close() throws IOException {
        channel.close();
        Files.deleteIfExists(draft);
    }
}
