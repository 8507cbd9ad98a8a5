package dev.tilework.format.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The areas of a picture that have about one colour each.
 *
 * @param solid the boxes of those that could be cells
 * @param all the boxes of all, among them the panel that a board lies on
 */
record FlatAreas(List<Box> solid, List<Box> all) {
    private static final int SMALLEST_CELL = 14;
    private static final int MOST_CELLS = 500;

    /** No one tolerance suits both a faded board and a noisy JPEG, so several are tried, also at half the size. */
    static FlatAreas in(Bitmap picture) {
        List<Box> solid = new ArrayList<>();
        List<Box> all = new ArrayList<>();
        Bitmap half = picture.shrunk(2);
        for (int tolerance : new int[] {1, 4, 12}) {
            collect(picture, 1, tolerance, solid, all);
        }
        for (int tolerance : new int[] {2, 6}) {
            collect(half, 2, tolerance, solid, all);
        }
        return new FlatAreas(largestDistinct(solid), all);
    }

    private static void collect(Bitmap picture, int scale, int tolerance, List<Box> solid, List<Box> all) {
        Patches patches = new Patches(
                picture.width(), picture.height(), (a, b) -> Rgb.distance(picture.at(a), picture.at(b)) <= tolerance);
        for (Patches.Patch patch : patches.ofAtLeast(SMALLEST_CELL * SMALLEST_CELL / 2)) {
            Box box = patch.box().magnified(scale);
            double aspect = box.width() / box.height();
            all.add(box);
            if (patch.pixels() > 0.45 * patch.box().area()
                    && box.height() >= SMALLEST_CELL
                    && aspect > 0.55
                    && aspect < 2.7) {
                solid.add(box);
            }
        }
    }

    private static List<Box> largestDistinct(List<Box> boxes) {
        List<Box> distinct = new ArrayList<>();
        boxes.stream()
                .sorted(Comparator.comparingDouble(box -> -box.area()))
                .limit(5L * MOST_CELLS)
                .forEach(box -> {
                    if (distinct.size() < MOST_CELLS
                            && distinct.stream().noneMatch(other -> other.likeness(box) > 0.97)) {
                        distinct.add(box);
                    }
                });
        return distinct;
    }
}
