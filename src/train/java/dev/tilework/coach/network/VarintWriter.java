package dev.tilework.coach.network;

import java.io.ByteArrayOutputStream;

/** Writes the numbers that {@link Varints} reads. */
final class VarintWriter {
    private VarintWriter() {}

    static void write(long number, ByteArrayOutputStream out) {
        long rest = number;
        for (; rest >= Varints.MORE; rest >>>= Varints.BITS) {
            out.write((int) rest | Varints.MORE);
        }
        out.write((int) rest);
    }

    static void writeSigned(int number, ByteArrayOutputStream out) {
        write((number << 1) ^ (number >> (Integer.SIZE - 1)), out);
    }
}
