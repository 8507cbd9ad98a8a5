package dev.tilework.coach.exact;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.zip.CRC32;

/**
 * A table's file, mapped into memory: its sections, then their index, then the index's length and checksum and a mark.
 * A section is held against its own checksum when it is first used, so a torn file gives no figure and a whole one opens
 * at once.
 */
final class TableFile implements Sections {
    /** Its last byte is the version, which goes up when the layout or the meaning of the values changes. */
    private static final int MARK = 0x54575401;

    private static final int ENTRY_BYTES = 4 * Integer.BYTES;
    private static final int END_BYTES = 3 * Integer.BYTES;

    record Entry(int number, int offset, int length, int checksum) {}

    private final ByteBuffer file;
    private final Map<Integer, Entry> index = new HashMap<>();
    private final ConcurrentMap<Integer, ByteBuffer> checked = new ConcurrentHashMap<>();

    TableFile(Path path) throws IOException {
        try (FileChannel channel = FileChannel.open(path)) {
            require(channel.size() >= END_BYTES && channel.size() <= Integer.MAX_VALUE);
            file = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
        }
        int end = file.limit() - END_BYTES;
        int length = file.getInt(end);
        require(file.getInt(end + 2 * Integer.BYTES) == MARK && length >= 0 && length <= end);
        ByteBuffer entries = file.slice(end - length, length);
        require(checksum(entries) == file.getInt(end + Integer.BYTES));
        while (entries.remaining() >= ENTRY_BYTES) {
            Entry entry = new Entry(entries.getInt(), entries.getInt(), entries.getInt(), entries.getInt());
            require((long) entry.offset() + entry.length() <= end);
            index.put(entry.number(), entry);
        }
    }

    /** Returns what follows the last section. */
    static ByteBuffer ending(Collection<Entry> entries) {
        int length = entries.size() * ENTRY_BYTES;
        ByteBuffer ending = ByteBuffer.allocate(length + END_BYTES);
        for (Entry entry : entries) {
            ending.putInt(entry.number())
                    .putInt(entry.offset())
                    .putInt(entry.length())
                    .putInt(entry.checksum());
        }
        return ending.putInt(length)
                .putInt(checksum(ending.slice(0, length)))
                .putInt(MARK)
                .flip();
    }

    static int checksum(ByteBuffer bytes) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes.duplicate());
        return (int) checksum.getValue();
    }

    @Override
    public Optional<ByteBuffer> find(int number) throws IOException {
        Entry entry = index.get(number);
        if (entry != null && !checked.containsKey(number)) {
            ByteBuffer section = file.slice(entry.offset(), entry.length());
            require(checksum(section) == entry.checksum());
            checked.put(number, section);
        }
        return Optional.ofNullable(checked.get(number));
    }

    static void require(boolean sound) throws IOException {
        if (!sound) {
            throw new IOException("The table is damaged");
        }
    }
}
