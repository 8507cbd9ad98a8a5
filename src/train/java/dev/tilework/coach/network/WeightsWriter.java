package dev.tilework.coach.network;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;
import java.util.zip.GZIPOutputStream;

/** Writes the form that {@link Weights} reads. */
public final class WeightsWriter {
    private WeightsWriter() {}

    public static void write(float[] constants, int count, IntUnaryOperator weightAt, OutputStream out)
            throws IOException {
        ByteArrayOutputStream gaps = new ByteArrayOutputStream();
        ByteArrayOutputStream weights = new ByteArrayOutputStream();
        BitSet blocks = new BitSet();
        int previous = 0;
        for (int index = 0; index < count; index++) {
            int weight = Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, weightAt.applyAsInt(index)));
            if (weight != 0) {
                VarintWriter.write(index - previous, gaps);
                VarintWriter.writeSigned(weight, weights);
                blocks.set(index >>> Weights.BLOCK_BITS);
                previous = index;
            }
        }
        try (DataOutputStream data = new DataOutputStream(new GZIPOutputStream(out))) {
            data.writeInt(constants.length);
            for (float constant : constants) {
                data.writeFloat(constant);
            }
            data.writeInt(blocks.cardinality());
            data.writeInt(gaps.size());
            data.writeInt(weights.size());
            gaps.writeTo(data);
            weights.writeTo(data);
        }
    }
}
