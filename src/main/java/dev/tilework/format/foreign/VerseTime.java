package dev.tilework.format.foreign;

import dev.tilework.twenty48.Move;

/** A move's time in the eleven bits that 2048verse gives it: a range in the low three, and steps into it above. */
final class VerseTime {
    private static final int[] STEP = {1, 3, 12, 48, 192, 768, 3072, 12288};
    private static final int[] BASE = {0, 256, 1024, 4096, 16384, 65536, 266734, 1053166};
    private static final int UNKNOWN = (255 << 3) | 7;

    private VerseTime() {}

    static int decode(int bits) {
        return bits == UNKNOWN ? Move.UNTIMED : BASE[bits & 7] + STEP[bits & 7] * (bits >> 3);
    }

    static int encode(int millis) {
        if (millis == Move.UNTIMED) {
            return UNKNOWN;
        }
        int range = BASE.length - 1;
        while (BASE[range] > millis) {
            range--;
        }
        int steps = Math.min((millis - BASE[range]) / STEP[range], range == 7 ? 254 : 255);
        return (steps << 3) | range;
    }
}
