package dev.tilework.format.picture;

import java.awt.image.BufferedImage;

/** An opaque image in memory. A place beyond its border has the colour of the nearest pixel. */
public final class Bitmap {
    private static final int WHITE = 0xFFFFFF;

    private final int width;
    private final int height;
    private final int[] colours;

    private Bitmap(int width, int height, int[] colours) {
        this.width = width;
        this.height = height;
        this.colours = colours;
    }

    /** Where the rows of a picture come from. */
    @FunctionalInterface
    public interface Rows {
        /** Fills the array with the row's pixels, as {@code 0xAARRGGBB}. */
        void read(int y, int[] row);
    }

    /** Copies an image, with white behind whatever is transparent in it. */
    public static Bitmap of(int width, int height, Rows rows) {
        int[] colours = new int[width * height];
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            rows.read(y, row);
            for (int x = 0; x < width; x++) {
                int alpha = row[x] >>> 24;
                colours[y * width + x] = Rgb.mix(WHITE, row[x], alpha + (alpha >> 7));
            }
        }
        return new Bitmap(width, height, colours);
    }

    static Bitmap of(BufferedImage image) {
        return of(
                image.getWidth(), image.getHeight(), (y, row) -> image.getRGB(0, y, row.length, 1, row, 0, row.length));
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The colour of a pixel, as {@code 0xRRGGBB}. */
    public int at(int x, int y) {
        return colours[Math.max(0, Math.min(height - 1, y)) * width + Math.max(0, Math.min(width - 1, x))];
    }

    /** @param pixel a place in reading order */
    int at(int pixel) {
        return colours[pixel];
    }

    Box bounds() {
        return new Box(0, 0, width, height);
    }

    /** This picture with each square of so many pixels a side made one. */
    public Bitmap shrunk(int factor) {
        int newWidth = Math.max(1, width / factor);
        int newHeight = Math.max(1, height / factor);
        return factor == 1
                ? this
                : resampled(new Box(0, 0, newWidth * factor, newHeight * factor), newWidth, newHeight);
    }

    /** A part of this picture at another size. */
    Bitmap resampled(Box part, int newWidth, int newHeight) {
        double stepX = part.width() / newWidth;
        double stepY = part.height() / newHeight;
        int[] sampled = new int[newWidth * newHeight];
        for (int y = 0; y < newHeight; y++) {
            for (int x = 0; x < newWidth; x++) {
                double left = part.left() + x * stepX;
                double top = part.top() + y * stepY;
                sampled[y * newWidth + x] = stepY >= 2
                        ? mean(left, top, left + stepX, top + stepY)
                        : between(left + (stepX - 1) / 2, top + (stepY - 1) / 2);
            }
        }
        return new Bitmap(newWidth, newHeight, sampled);
    }

    /** The mean colour of a rectangle, which takes in one pixel at least. */
    int mean(double left, double top, double right, double bottom) {
        int firstX = (int) Math.round(left);
        int firstY = (int) Math.round(top);
        int endX = Math.max(firstX + 1, (int) Math.round(right));
        int endY = Math.max(firstY + 1, (int) Math.round(bottom));
        int count = (endX - firstX) * (endY - firstY);
        int red = count / 2;
        int green = red;
        int blue = red;
        for (int y = firstY; y < endY; y++) {
            for (int x = firstX; x < endX; x++) {
                int colour = at(x, y);
                red += Rgb.red(colour);
                green += Rgb.green(colour);
                blue += Rgb.blue(colour);
            }
        }
        return Rgb.of(red / count, green / count, blue / count);
    }

    /** The colour that most of a rectangle has: the median of each channel. */
    int median(Box part) {
        int[][] counts = new int[3][256];
        int total = 0;
        for (int y = (int) part.top(); y <= part.bottom(); y++) {
            for (int x = (int) part.left(); x <= part.right(); x++) {
                int colour = at(x, y);
                counts[0][Rgb.red(colour)]++;
                counts[1][Rgb.green(colour)]++;
                counts[2][Rgb.blue(colour)]++;
                total++;
            }
        }
        return Rgb.of(middle(counts[0], total), middle(counts[1], total), middle(counts[2], total));
    }

    private static int middle(int[] counts, int total) {
        int level = 0;
        for (int seen = counts[0]; 2 * seen < total; seen += counts[level]) {
            level++;
        }
        return level;
    }

    private int between(double x, double y) {
        int column = (int) Math.floor(x);
        int row = (int) Math.floor(y);
        int across = (int) (256 * (x - column));
        return Rgb.mix(
                Rgb.mix(at(column, row), at(column + 1, row), across),
                Rgb.mix(at(column, row + 1), at(column + 1, row + 1), across),
                (int) (256 * (y - row)));
    }
}
