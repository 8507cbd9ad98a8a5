package dev.tilework.coach.exact;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;

/**
 * A table's file: its sections, then their index, then the index's length and checksum and a mark. A section is held
 * against its own checksum when it is first used, so a torn file gives no figure and a whole one opens at once.
 *
 * <p>The file is opened for each look-up, and never mapped: reading a mapping whose file has shrunk ends the process.
 */
final class TableFile implements Sections {
    /** Its last byte is the version, which goes up when the layout or the meaning of the values changes. */
    private static final int MARK = 0x54575401;

    private static final int ENTRY_BYTES = 4 * Integer.BYTES;
    private static final int LONGEST_INDEX = ENTRY_BYTES << 20;
    private static final int END_BYTES = 3 * Integer.BYTES;
    private static final int BYTES_CHECKED_AT_ONCE = 1 << 16;

    record Entry(int number, int offset, int length, int checksum) {}

    private final Path path;
    private final Map<Integer, Entry> index = new HashMap<>();
    private final Set<Integer> checked = ConcurrentHashMap.newKeySet();

    TableFile(Path path) throws IOException {
        this.path = path;
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
            long end = file.length() - END_BYTES;
            ByteBuffer ending = read(file, end, END_BYTES);
            int length = ending.getInt();
            int checksum = ending.getInt();
            require(ending.getInt() == MARK && length >= 0 && length <= Math.min(end, LONGEST_INDEX));
            ByteBuffer entries = read(file, end - length, length);
            require(checksum(entries) == checksum);
            while (entries.remaining() >= ENTRY_BYTES) {
                Entry entry = new Entry(entries.getInt(), entries.getInt(), entries.getInt(), entries.getInt());
                index.put(entry.number(), entry);
            }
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
    public int length(int number) {
        Entry entry = index.get(number);
        return entry == null ? 0 : entry.length();
    }

    @Override
    public Reader open() throws IOException {
        RandomAccessFile file = new RandomAccessFile(path.toFile(), "r");
        return new Reader() {
            @Override
            public ByteBuffer read(int number, int offset, int length) throws IOException {
                return TableFile.read(file, (long) check(file, number).offset() + offset, length);
            }

            @Override
            public void close() throws IOException {
                file.close();
            }
        };
    }

    private Entry check(RandomAccessFile file, int number) throws IOException {
        Entry entry = Optional.ofNullable(index.get(number)).orElseThrow(IOException::new);
        if (!checked.contains(number)) {
            CRC32 checksum = new CRC32();
            for (long done = 0; done < entry.length(); done += BYTES_CHECKED_AT_ONCE) {
                checksum.update(read(
                        file, entry.offset() + done, (int) Math.min(BYTES_CHECKED_AT_ONCE, entry.length() - done)));
            }
            require((int) checksum.getValue() == entry.checksum());
            checked.add(number);
        }
        return entry;
    }

    private static ByteBuffer read(RandomAccessFile file, long position, int length) throws IOException {
        byte[] bytes = new byte[length];
        file.seek(position);
        file.readFully(bytes);
        return ByteBuffer.wrap(bytes);
    }

    static void require(boolean sound) throws IOException {
        if (!sound) {
            throw new IOException("The table is damaged");
        }
    }
}
