package dev.tilework.coach.exact;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.OptionalDouble;

/**
 * A layer as two sections of a table, in about three bytes a board.
 *
 * <p>Its <em>keys</em> cut the ranks into blocks of 256: the number of blocks; for each block and for the end, how many
 * boards come before it; and then the last byte of each board's rank. Its <em>values</em> are the size of a step, and
 * then each board's value as a 16-bit number of steps.
 */
final class LayerFormat {
    private static final int BLOCK_BITS = Byte.SIZE;
    private static final int BLOCK_WORDS = (1 << BLOCK_BITS) / Long.SIZE;

    private ByteBuffer buffer = ByteBuffer.allocate(0);

    /** The result is good until the next call. */
    ByteBuffer keys(Layer layer) {
        int blocks = (layer.wordCount() + BLOCK_WORDS - 1) / BLOCK_WORDS;
        int lastBytes = lastBytesAt(blocks);
        ByteBuffer keys = room(lastBytes + layer.size()).putInt(0, blocks);
        byte[] bytes = keys.array();
        int first = keys.arrayOffset() + lastBytes;
        int count = 0;
        for (int word = 0; word < layer.wordCount(); word++) {
            if (word % BLOCK_WORDS == 0) {
                keys.putInt(startAt(word / BLOCK_WORDS), count);
            }
            for (long bits = layer.word(word); bits != 0; bits &= bits - 1) {
                bytes[first + count++] = (byte) (word * Long.SIZE + Long.numberOfTrailingZeros(bits));
            }
        }
        return keys.putInt(startAt(blocks), count);
    }

    /** The result is good until the next call. */
    ByteBuffer values(Layer layer) {
        float[] values = layer.values();
        int size = layer.size();
        float largest = Float.MIN_NORMAL * Character.MAX_VALUE;
        for (int index = 0; index < size; index++) {
            largest = values[index] > largest ? values[index] : largest;
        }
        float stepsPerUnit = Character.MAX_VALUE / largest;
        ByteBuffer section = room(Float.BYTES + Character.BYTES * size).putFloat(0, largest / Character.MAX_VALUE);
        for (int index = 0; index < size; index++) {
            section.putChar(Float.BYTES + Character.BYTES * index, (char) (values[index] * stepsPerUnit + 0.5f));
        }
        return section;
    }

    private ByteBuffer room(int bytes) {
        if (buffer.capacity() < bytes) {
            buffer = ByteBuffer.allocate(bytes + bytes / 4);
        }
        return buffer.clear().limit(bytes);
    }

    static void markKeys(ByteBuffer keys, long[] marks) {
        int blocks = keys.getInt(0);
        int lastBytes = lastBytesAt(blocks);
        int index = 0;
        for (int block = 0; block < blocks; block++) {
            for (int end = keys.getInt(startAt(block + 1)); index < end; index++) {
                Layer.mark(marks, (block << BLOCK_BITS) | Byte.toUnsignedInt(keys.get(lastBytes + index)));
            }
        }
    }

    /** Returns the value of the board of this rank, if the layer of this sum has it. */
    static OptionalDouble find(Sections.Reader table, int sum, int rank) throws IOException {
        int keys = Table.keysOf(sum);
        int blocks = table.read(keys, 0, Integer.BYTES).getInt();
        ByteBuffer bounds = table.read(keys, startAt(rank >>> BLOCK_BITS), 2 * Integer.BYTES);
        int first = bounds.getInt();
        int count = bounds.getInt() - first;
        TableFile.require(count >= 0 && count <= 1 << BLOCK_BITS);
        ByteBuffer lastBytes = table.read(keys, lastBytesAt(blocks) + first, count);
        for (int index = 0; index < count; index++) {
            if (lastBytes.get(index) == (byte) rank) {
                int values = Table.valuesOf(sum);
                float step = table.read(values, 0, Float.BYTES).getFloat();
                return OptionalDouble.of(step
                        * table.read(values, Float.BYTES + Character.BYTES * (first + index), Character.BYTES)
                                .getChar());
            }
        }
        return OptionalDouble.empty();
    }

    private static int startAt(int block) {
        return Integer.BYTES * (1 + block);
    }

    private static int lastBytesAt(int blocks) {
        return startAt(blocks + 1);
    }
}
