package dev.tilework.coach.network;

import static java.util.Objects.requireNonNull;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.zip.GZIPInputStream;

/**
 * One set of a network's weights. Play visits few of the patterns that could be, so the weights are kept in blocks, and
 * all blocks that hold only zeros are one.
 *
 * <p>A file is a gzip stream of: how many constants go with the weights, and each as a float; how many blocks are not
 * all zeros; the lengths of two runs of {@linkplain Varints varints}; and the runs. The first has the distance from each
 * weight that is not zero to the one before, and the second has those weights.
 */
public final class Weights {
    static final int BLOCK_BITS = 8;

    private static final int BLOCK_MASK = (1 << BLOCK_BITS) - 1;

    private final float[] constants;
    private final int[] blockStarts;
    private final short[] blocks;

    private Weights(DataInputStream in, int count) throws IOException {
        constants = new float[in.readInt()];
        ByteBuffer.wrap(in.readNBytes(Float.BYTES * constants.length))
                .asFloatBuffer()
                .get(constants);
        blockStarts = new int[count >>> BLOCK_BITS];
        blocks = new short[(1 + in.readInt()) << BLOCK_BITS];
        byte[] gapBytes = new byte[in.readInt()];
        byte[] weightBytes = new byte[in.readInt()];
        in.readFully(gapBytes);
        in.readFully(weightBytes);
        Varints gaps = new Varints(gapBytes);
        Varints weights = new Varints(weightBytes);
        int blocksUsed = 0;
        int index = 0;
        while (gaps.hasNext()) {
            index += gaps.next();
            if (blockStarts[index >>> BLOCK_BITS] == 0) {
                blockStarts[index >>> BLOCK_BITS] = ++blocksUsed << BLOCK_BITS;
            }
            blocks[blockStarts[index >>> BLOCK_BITS] + (index & BLOCK_MASK)] = (short) weights.nextSigned();
        }
    }

    static Weights read(InputStream compressed, int count) throws IOException {
        try (DataInputStream in = new DataInputStream(new GZIPInputStream(compressed, 1 << 16))) {
            return new Weights(in, count);
        }
    }

    public static Weights shipped(String name, int count) {
        try (InputStream in = requireNonNull(Weights.class.getResourceAsStream(name), name)) {
            return read(in, count);
        } catch (IOException e) {
            throw new UncheckedIOException(name, e);
        }
    }

    public float constant(int index) {
        return constants[index];
    }

    int weight(int index) {
        return blocks[blockStarts[index >>> BLOCK_BITS] + (index & BLOCK_MASK)];
    }

    public int sum(int[] indices) {
        int sum = 0;
        for (int index : indices) {
            sum += weight(index);
        }
        return sum;
    }
}
