package dev.tilework.format.picture;

/** Colours packed as {@code 0xRRGGBB}. */
final class Rgb {
    private Rgb() {}

    static int of(int red, int green, int blue) {
        return red << 16 | green << 8 | blue;
    }

    static int red(int colour) {
        return colour >> 16 & 0xFF;
    }

    static int green(int colour) {
        return colour >> 8 & 0xFF;
    }

    static int blue(int colour) {
        return colour & 0xFF;
    }

    /** The largest difference in any one channel. */
    static int distance(int a, int b) {
        return Math.max(
                Math.abs(red(a) - red(b)), Math.max(Math.abs(green(a) - green(b)), Math.abs(blue(a) - blue(b))));
    }

    /** The colour that lies {@code share} 256ths of the way from one to the other. */
    static int mix(int from, int to, int share) {
        int redBlue = (from & 0xFF00FF) * (256 - share) + (to & 0xFF00FF) * share + 0x800080;
        int green = (from & 0xFF00) * (256 - share) + (to & 0xFF00) * share + 0x8000;
        return ((redBlue & 0xFF00FF00) | (green & 0xFF0000)) >>> 8;
    }
}
