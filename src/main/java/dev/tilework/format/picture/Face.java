package dev.tilework.format.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** One cell of a board at a standard size: its ground, and whatever is printed on that. */
final class Face {
    static final int HEIGHT = 80;

    /** The share of a cell that is looked at. The rest is its border. */
    static final double INSIDE = 0.94;

    private static final int MOST_INKS = 3;
    private static final float FAINTEST_INK = 3.5f;
    private static final int PIXELS_OF_AN_INK = 14;
    private static final int LIKE_GROUND = 12;

    /** JPEG smears hue more than brightness, so hue counts for less. */
    private static final float HUE_WEIGHT = 0.3f;

    private final int width;
    private final int ground;
    private final double bareShare;

    /** How each pixel differs from the ground: in brightness, blueness and redness. */
    private final float[][] marks;

    Face(Bitmap picture, Box cell) {
        width = (int) Math.round(HEIGHT * cell.width() / cell.height());
        Bitmap face = picture.resampled(cell.grown(INSIDE), width, HEIGHT);
        ground = face.median(face.bounds().grown(0.78));
        marks = new float[3][width * HEIGHT];
        int bare = 0;
        for (int pixel = 0; pixel < width * HEIGHT; pixel++) {
            int colour = face.at(pixel % width, pixel / width);
            bare += Rgb.distance(colour, ground) <= LIKE_GROUND ? 1 : 0;
            int red = Rgb.red(colour) - Rgb.red(ground);
            int blue = Rgb.blue(colour) - Rgb.blue(ground);
            float brightness = 0.3f * red + 0.59f * (Rgb.green(colour) - Rgb.green(ground)) + 0.11f * blue;
            marks[0][pixel] = brightness;
            marks[1][pixel] = HUE_WEIGHT * (blue - brightness);
            marks[2][pixel] = HUE_WEIGHT * (red - brightness);
        }
        bareShare = (double) bare / (width * HEIGHT);
        removeShading();
    }

    int ground() {
        return ground;
    }

    /** The share of the cell that has the colour of its ground. */
    double bareShare() {
        return bareShare;
    }

    Box bounds() {
        return new Box(0, 0, width, HEIGHT);
    }

    /** The strongest ink in the middle of the cell, unless it is blank. */
    Optional<Ink> ink() {
        return strongest(new boolean[width * HEIGHT]);
    }

    /** The inks, strongest first, each with those before it lifted off: a message may lie across the digits. */
    List<Ink> inks() {
        List<Ink> inks = new ArrayList<>();
        Optional<Ink> next = ink();
        while (next.isPresent()) {
            inks.add(next.get());
            next = inks.size() < MOST_INKS ? strongest(next.get().covered()) : Optional.empty();
        }
        return inks;
    }

    private Optional<Ink> strongest(boolean[] hidden) {
        int[] middle = pixels(0.15, 0.25, 1).filter(pixel -> !hidden[pixel]).toArray();
        if (middle.length < 10 * PIXELS_OF_AN_INK) {
            return Optional.empty();
        }
        int sample = ranked(middle, middle.length - PIXELS_OF_AN_INK);
        float squared = product(sample, sample);
        if (squared < FAINTEST_INK * FAINTEST_INK) {
            return Optional.empty();
        }
        float[] amounts = new float[hidden.length];
        for (int pixel = 0; pixel < amounts.length; pixel++) {
            amounts[pixel] = Math.max(0, Math.min(1, product(pixel, sample) / squared));
        }
        return Optional.of(new Ink(new Plane(width, amounts), hidden, Math.sqrt(squared)));
    }

    /** Takes off a ground that grows lighter or darker from one side to the other. */
    private void removeShading() {
        int[] inner = pixels(0.12, 0.12, 3).toArray();
        for (int round = 0; round < 2; round++) {
            int typical = ranked(inner, inner.length * 3 / 5);
            float limit = product(typical, typical);
            int[] bare = Arrays.stream(inner)
                    .filter(pixel -> product(pixel, pixel) <= limit)
                    .toArray();
            for (float[] channel : marks) {
                removeSlope(channel, bare, pixel -> pixel / width);
                removeSlope(channel, bare, pixel -> pixel % width);
            }
        }
    }

    private static void removeSlope(float[] channel, int[] bare, IntUnaryOperator place) {
        Trend trend = new Trend();
        for (int pixel : bare) {
            trend.add(place.applyAsInt(pixel), channel[pixel]);
        }
        float slope = (float) trend.slope(0);
        float start = (float) trend.start(slope);
        if (Math.abs(start) + HEIGHT * Math.abs(slope) > 0.5) {
            for (int pixel = 0; pixel < channel.length; pixel++) {
                channel[pixel] -= start + slope * place.applyAsInt(pixel);
            }
        }
    }

    /** Every so many pixels within margins that are given as shares of the cell. */
    private IntStream pixels(double marginX, double marginY, int step) {
        IntStream.Builder pixels = IntStream.builder();
        for (int y = (int) (marginY * HEIGHT); y < (1 - marginY) * HEIGHT; y += step) {
            for (int x = (int) (marginX * width); x < (1 - marginX) * width; x += step) {
                pixels.add(y * width + x);
            }
        }
        return pixels.build();
    }

    /** The pixel with this rank among the given ones, counted from the one most like the ground. */
    private int ranked(int[] pixels, int rank) {
        long[] order = new long[pixels.length];
        Arrays.setAll(order, i -> (long) product(pixels[i], pixels[i]) << 32 | pixels[i]);
        Arrays.sort(order);
        return (int) order[rank];
    }

    private float product(int a, int b) {
        return marks[0][a] * marks[0][b] + marks[1][a] * marks[1][b] + marks[2][a] * marks[2][b];
    }
}
