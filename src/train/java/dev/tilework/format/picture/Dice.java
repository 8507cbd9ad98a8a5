package dev.tilework.format.picture;

import java.awt.Color;
import java.util.List;
import java.util.SplittableRandom;

/** Seeded choices for a drawing. */
final class Dice {
    private final SplittableRandom random;

    Dice(long seed) {
        random = new SplittableRandom(seed);
    }

    boolean chance(double share) {
        return random.nextDouble() < share;
    }

    double between(double low, double high) {
        return low + (high - low) * random.nextDouble();
    }

    /** A whole number, with both ends included. */
    int from(int low, int high) {
        return random.nextInt(low, high + 1);
    }

    <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    Color colour(double darkest, double brightest) {
        return Color.getHSBColor(
                (float) between(0, 1), (float) Math.pow(between(0, 0.95), 1.5), (float) between(darkest, brightest));
    }

    /** A colour that is lighter or darker than the given one by about so many of 255 steps. */
    Color beside(Color colour, double steps) {
        double brightness = brightness(colour);
        boolean lighter = brightness < steps || (brightness < 255 - steps && chance(0.5));
        return mix(
                colour,
                lighter ? Color.WHITE : Color.BLACK,
                Math.min(1, steps / (lighter ? 255 - brightness : brightness)));
    }

    static double brightness(Color colour) {
        return 0.3 * colour.getRed() + 0.59 * colour.getGreen() + 0.11 * colour.getBlue();
    }

    static Color mix(Color from, Color to, double share) {
        return new Color(Rgb.mix(from.getRGB(), to.getRGB(), (int) (256 * share)));
    }

    static Color faded(Color colour, double opacity) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) (255 * opacity));
    }
}
