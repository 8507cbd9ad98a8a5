package dev.tilework.ui.kit.board;

/** What a tile says, and in what size of type. */
public record TileLabel(String text, double fontSize) {
    /** The widest digit of any theme's face, as a share of the font size. */
    private static final double DIGIT_WIDTH = 0.6;

    private static final double USABLE_WIDTH = 0.84;
    private static final double LARGEST_SHARE = 0.46;
    private static final double SMALLEST_SHARE = 0.17;
    private static final double SMALLEST_READABLE = 10;
    private static final String PREFIXES = "kMGTPE";

    /** Writes the number in full if it can be read that way, and otherwise in thousands, millions and so on. */
    public static TileLabel of(long value, double tileSize) {
        TileLabel full = fitted(Long.toString(value), 0, tileSize);
        boolean readable = full.fontSize >= Math.max(SMALLEST_READABLE, SMALLEST_SHARE * tileSize);
        return readable || value < 1000 ? full : fitted(abbreviated(value), 0.5, tileSize);
    }

    /** Writes a tile's value in at most four characters, for a small label. */
    public static String brief(long value) {
        return value < 10_000 ? String.valueOf(value) : abbreviated(value);
    }

    public static String abbreviated(long value) {
        int thousands = (Long.toString(value).length() - 1) / 3;
        return thousands == 0
                ? Long.toString(value)
                : value / (long) Math.pow(1000, thousands) + "" + PREFIXES.charAt(thousands - 1);
    }

    private static TileLabel fitted(String text, double extraWidth, double tileSize) {
        double fitting = USABLE_WIDTH / (DIGIT_WIDTH * (text.length() + extraWidth));
        return new TileLabel(text, Math.max(1, Math.floor(tileSize * Math.min(LARGEST_SHARE, fitting))));
    }
}
