package dev.tilework.coach.exact;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tables on the heap, for when there is no folder or it cannot be written. The oldest make way for new ones. */
final class MemoryStore implements TableStore {
    private record Kept(Subgame subgame, Table table, long bytes) {}

    private record Finished(Map<Integer, ByteBuffer> sections) implements Sections {
        @Override
        public int length(int number) {
            ByteBuffer section = sections.get(number);
            return section == null ? 0 : section.limit();
        }

        @Override
        public Reader open() {
            return (number, offset, length) ->
                    requireNonNull(sections.get(number)).slice(offset, length);
        }
    }

    private final long limit;
    private final Deque<Kept> kept = new ArrayDeque<>();

    MemoryStore(long limit) {
        this.limit = limit;
    }

    @Override
    public synchronized List<Table> tables(Subgame subgame) {
        return kept.stream()
                .filter(entry -> entry.subgame().equals(subgame))
                .map(Kept::table)
                .toList();
    }

    @Override
    public void refresh(Subgame subgame) {
        // No other process can add to this store.
    }

    @Override
    public SectionWriter create(Subgame subgame) {
        return new Writer(subgame);
    }

    @Override
    public synchronized void discard(Table table) {
        kept.removeIf(entry -> entry.table().equals(table));
    }

    @Override
    public synchronized void clear() {
        kept.clear();
    }

    private synchronized void makeRoom(long bytes) {
        while (!kept.isEmpty() && kept.stream().mapToLong(Kept::bytes).sum() + bytes > limit) {
            kept.removeFirst();
        }
    }

    private synchronized void keep(Kept table) {
        makeRoom(table.bytes());
        kept.addLast(table);
    }

    private final class Writer implements SectionWriter {
        private final Subgame subgame;
        private final Map<Integer, ByteBuffer> sections = new HashMap<>();
        private long bytes;

        Writer(Subgame subgame) {
            this.subgame = subgame;
        }

        @Override
        public void put(int number, ByteBuffer section) throws IOException {
            bytes += section.remaining();
            if (bytes > limit) {
                throw new IOException("The table outgrew " + limit + " bytes");
            }
            makeRoom(bytes);
            sections.put(
                    number,
                    ByteBuffer.allocate(section.remaining()).put(section).flip());
        }

        @Override
        public ByteBuffer get(int number) {
            return requireNonNull(sections.get(number));
        }

        @Override
        public void finish() throws IOException {
            keep(new Kept(subgame, new Table(subgame, new Finished(Map.copyOf(sections))), bytes));
        }

        @Override
        public void close() {
            sections.clear();
        }
    }
}
