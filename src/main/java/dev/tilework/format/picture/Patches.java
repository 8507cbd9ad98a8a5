package dev.tilework.format.picture;

import java.util.ArrayList;
import java.util.List;

/** Splits a grid of pixels into its connected patches. */
final class Patches {
    /** For each pixel, an earlier one of its patch, or itself if it is the first. */
    private final int[] first;

    private final int width;

    /** Whether two pixels side by side belong together. Each is given by its place in reading order. */
    @FunctionalInterface
    interface Bond {
        boolean joins(int a, int b);
    }

    /** @param id the place of its first pixel */
    record Patch(int id, Box box, int pixels) {}

    Patches(int width, int height, Bond bond) {
        this.width = width;
        first = new int[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int here = y * width + x;
                first[here] = x > 0 && bond.joins(here - 1, here) ? first[here - 1] : here;
                if (y > 0 && first[here - width] != first[here] && bond.joins(here - width, here)) {
                    int a = idAt(here);
                    int b = idAt(here - width);
                    first[Math.max(a, b)] = Math.min(a, b);
                    first[here] = Math.min(a, b);
                }
            }
        }
    }

    int idAt(int pixel) {
        int id = pixel;
        while (first[id] != id) {
            first[id] = first[first[id]];
            id = first[id];
        }
        return id;
    }

    List<Patch> ofAtLeast(int pixels) {
        int[] counts = new int[first.length];
        for (int pixel = 0; pixel < first.length; pixel++) {
            first[pixel] = first[first[pixel]];
            counts[first[pixel]]++;
        }
        List<Reach> found = new ArrayList<>();
        int[] places = new int[first.length];
        for (int pixel = 0; pixel < first.length; pixel++) {
            int id = first[pixel];
            if (counts[id] >= pixels) {
                if (id == pixel) {
                    places[id] = found.size();
                    found.add(new Reach(id));
                }
                found.get(places[id]).include(pixel);
            }
        }
        return found.stream()
                .map(reach -> new Patch(reach.id, reach.box(), counts[reach.id]))
                .toList();
    }

    private final class Reach {
        private final int id;
        private int left = Integer.MAX_VALUE;
        private int right;
        private int last;

        Reach(int id) {
            this.id = id;
        }

        void include(int pixel) {
            int x = pixel % width;
            left = Math.min(left, x);
            right = Math.max(right, x);
            last = pixel;
        }

        Box box() {
            int top = id / width;
            int bottom = last / width;
            return new Box(left, top, right - left + 1, bottom - top + 1);
        }
    }
}
