package dev.tilework.coach.network;

import static java.util.Objects.requireNonNull;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;

/**
 * An n-tuple network: the points still to come from a 4x4 board that has slid and awaits its new tile. It holds the
 * first few stages, since most games never need the later ones.
 */
public final class Network {
    /** Weights are stored as whole multiples of this many points. */
    public static final int POINTS_PER_UNIT = 32;

    public static final Network EMPTY = new Network(new short[0][]);

    private final short[][] stages;

    private Network(short[][] stages) {
        this.stages = stages;
    }

    public static String fileName(int stage) {
        return "weights-" + stage + ".bin";
    }

    public int stageCount() {
        return stages.length;
    }

    public Network withNextShippedStage() {
        String name = fileName(stages.length);
        try (InputStream in = requireNonNull(Network.class.getResourceAsStream(name), name)) {
            return withNextStage(in);
        } catch (IOException e) {
            throw new UncheckedIOException("The coach's weights cannot be read.", e);
        }
    }

    /** Reads a gzip stream of little-endian 16-bit numbers: how much each weight differs from the stage before. */
    public Network withNextStage(InputStream compressed) throws IOException {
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
        for (int index = 0; stages.length > 0 && index < weights.length; index++) {
            weights[index] += stages[stages.length - 1][index];
        }
        short[][] more = Arrays.copyOf(stages, stages.length + 1);
        more[stages.length] = weights;
        return new Network(more);
    }

    /** The scratch array, of {@link Tuples#FEATURES} places, is the caller's so that threads can share a network. */
    public int value(long board, int[] scratch) {
        short[] weights = stages[Tuples.stage(board)];
        Tuples.pick(board, scratch);
        int sum = 0;
        for (int index : scratch) {
            sum += weights[index];
        }
        return sum * POINTS_PER_UNIT;
    }
}
