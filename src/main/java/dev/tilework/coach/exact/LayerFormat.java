package dev.tilework.coach.exact;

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

    /** Returns the value of the board of this rank, if the layer has it. */
    static OptionalDouble find(ByteBuffer keys, ByteBuffer values, int rank) {
        int block = rank >>> BLOCK_BITS;
        int lastBytes = lastBytesAt(keys.getInt(0));
        for (int index = keys.getInt(startAt(block)); index < keys.getInt(startAt(block + 1)); index++) {
            if (keys.get(lastBytes + index) == (byte) rank) {
                return OptionalDouble.of(values.getFloat(0) * values.getChar(Float.BYTES + Character.BYTES * index));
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
