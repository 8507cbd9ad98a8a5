package dev.tilework.coach.network;

/** Reads numbers of seven bits a byte, the lowest first, in which a byte's top bit says that more follow. */
final class Varints {
    static final int BITS = 7;
    static final int MORE = 1 << BITS;

    private final byte[] bytes;
    private int position;

    Varints(byte[] bytes) {
        this.bytes = bytes;
    }

    boolean hasNext() {
        return position < bytes.length;
    }

    int next() {
        return (int) nextLong();
    }

    long nextLong() {
        long number = 0;
        for (int shift = 0; ; shift += BITS) {
            int part = bytes[position++];
            number |= (part & (MORE - 1L)) << shift;
            if (part >= 0) {
                return number;
            }
        }
    }

    /** Reads a number whose lowest bit is its sign. */
    int nextSigned() {
        int number = next();
        return (number >>> 1) ^ -(number & 1);
    }
}
