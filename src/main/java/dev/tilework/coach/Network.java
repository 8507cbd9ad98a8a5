package dev.tilework.coach;

import static java.util.Objects.requireNonNull;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.GZIPInputStream;

/** An n-tuple network: the points still to come from a 4x4 board that has slid and awaits its new tile. */
final class Network {
    /** Weights are stored as whole multiples of this many points. */
    static final int POINTS_PER_UNIT = 16;

    private static final String RESOURCE = "weights.bin";

    private final short[] weights;

    Network(short[] weights) {
        this.weights = weights;
    }

    static Network shipped() {
        try (InputStream in = requireNonNull(Network.class.getResourceAsStream(RESOURCE), RESOURCE)) {
            return read(in);
        } catch (IOException e) {
            throw new UncheckedIOException("The coach's weights cannot be read.", e);
        }
    }

    /** Reads little-endian 16-bit weights, table after table, from a gzip stream. */
    static Network read(InputStream compressed) throws IOException {
        short[] weights = new short[Tuples.WEIGHTS];
        byte[] block = new byte[1 << 16];
        try (DataInputStream in = new DataInputStream(new GZIPInputStream(compressed, block.length))) {
            for (int at = 0; at < weights.length; at += block.length / 2) {
                in.readFully(block);
                ByteBuffer.wrap(block)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .asShortBuffer()
                        .get(weights, at, block.length / 2);
            }
        }
        return new Network(weights);
    }

    /** The scratch array, of {@link Tuples#FEATURES} places, is the caller's so that threads can share a network. */
    int value(long board, int[] scratch) {
        Tuples.pick(board, scratch);
        int sum = 0;
        for (int index : scratch) {
            sum += weights[index];
        }
        return sum * POINTS_PER_UNIT;
    }
}
