package dev.tilework.format.picture;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/** What is printed on a face in one colour. */
final class Ink {
    private static final float PRINTED = 0.45f;
    private static final float SOLID = 0.72f;
    private static final int FRINGE = 2;

    private final Plane amounts;
    private final boolean[] hidden;
    private final double contrast;
    private final int width;

    /** The printed pixels, without specks and without the tile's own border. */
    private final boolean[] strokes;

    /**
     * @param amounts from 0 for the bare ground to 1 for solid ink
     * @param hidden where a stronger ink lies on top
     */
    Ink(Plane amounts, boolean[] hidden, double contrast) {
        this.amounts = amounts.mended(hidden);
        this.hidden = hidden;
        this.contrast = contrast;
        width = amounts.width();
        strokes = new boolean[hidden.length];
        Patches patches = new Patches(width, Face.HEIGHT, (a, b) -> printed(a) && printed(b));
        boolean[] kept = new boolean[hidden.length];
        patches.ofAtLeast(3)
                .forEach(patch -> kept[patch.id()] = mayBeWriting(patch.box()) && entersMiddle(patches, patch));
        for (int pixel = 0; pixel < strokes.length; pixel++) {
            strokes[pixel] = kept[patches.idAt(pixel)];
        }
    }

    private boolean printed(int pixel) {
        return amounts.at(pixel) > PRINTED;
    }

    private boolean mayBeWriting(Box box) {
        return box.bottom() > 0.2 * Face.HEIGHT && box.top() < 0.8 * Face.HEIGHT;
    }

    /** A rim, a shadow or a rounded corner is long or touches the border, and keeps away from the middle. */
    private boolean entersMiddle(Patches patches, Patches.Patch patch) {
        Box box = patch.box();
        boolean afloat = box.left() > 0 && box.right() < width && box.top() > 0 && box.bottom() < Face.HEIGHT;
        if (afloat && box.height() < 0.6 * Face.HEIGHT) {
            return true;
        }
        for (int y = Face.HEIGHT * 3 / 10; y < Face.HEIGHT * 7 / 10; y++) {
            for (int x = width / 8; x < width * 7 / 8; x++) {
                if (patches.idAt(y * width + x) == patch.id()) {
                    return true;
                }
            }
        }
        return false;
    }

    Plane amounts() {
        return amounts;
    }

    /** How far the ink's colour is from the ground's, on a scale of 255. */
    double contrast() {
        return contrast;
    }

    /** The line of writing with the most ink near the middle. */
    Optional<Box> line() {
        int bestTop = 0;
        int bestEnd = 0;
        double most = 0;
        int top = 0;
        double weight = 0;
        for (int y = 0; y < Face.HEIGHT; y++) {
            int count = strokesIn(new Box(0, y, width, 1));
            if (count == 0 && (weight == 0 || strokesIn(new Box(0, y + 1, width, 1)) == 0)) {
                top = y + 1;
                weight = 0;
            }
            weight += count * (1 - Math.abs(2.0 * y / Face.HEIGHT - 1));
            if (weight > most) {
                most = weight;
                bestTop = top;
                bestEnd = y + 1;
            }
        }
        return between(bestTop, bestEnd);
    }

    /** The box from the first stroke to the last between two heights. */
    Optional<Box> between(double top, double bottom) {
        int[] inked = IntStream.range(0, width)
                .filter(x -> strokesIn(new Box(x, top, 1, bottom - top)) > 0)
                .toArray();
        return inked.length == 0
                ? Optional.empty()
                : Optional.of(new Box(inked[0], top, inked[inked.length - 1] - inked[0] + 1, bottom - top));
    }

    /** The share of all strokes that lies within the box. */
    double shareIn(Box box) {
        return (double) strokesIn(box) / strokesIn(new Box(0, 0, width, Face.HEIGHT));
    }

    /** The share of the box that a stronger ink hides. */
    double hiddenIn(Box box) {
        return count(hidden, box) / box.area();
    }

    private int strokesIn(Box box) {
        return count(strokes, box);
    }

    private int count(boolean[] pixels, Box box) {
        int count = 0;
        for (int y = (int) Math.max(0, box.top()); y < Math.min(Face.HEIGHT, box.bottom()); y++) {
            for (int x = (int) Math.max(0, box.left()); x < Math.min(width, box.right()); x++) {
                count += pixels[y * width + x] ? 1 : 0;
            }
        }
        return count;
    }

    /** The pixels that this ink and the stronger ones take up, with their soft fringes. */
    boolean[] covered() {
        boolean[] covered = hidden.clone();
        for (int pixel = 0; pixel < covered.length; pixel++) {
            if (!hidden[pixel] && amounts.at(pixel) > SOLID) {
                int x = pixel % width;
                int y = pixel / width;
                for (int row = Math.max(0, y - FRINGE); row <= Math.min(Face.HEIGHT - 1, y + FRINGE); row++) {
                    int reach = Math.abs(row - y) == FRINGE ? FRINGE - 1 : FRINGE;
                    Arrays.fill(
                            covered,
                            row * width + Math.max(0, x - reach),
                            row * width + Math.min(width, x + reach + 1),
                            true);
                }
            }
        }
        return covered;
    }
}
