package dev.tilework.format.picture;

import dev.tilework.grid.Cell;
import dev.tilework.twenty48.Board;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;

/**
 * A lattice that some flat areas of a picture lie on.
 *
 * @param members the cells where they lie
 */
record LatticeFit(Lattice lattice, Set<Cell> members) {
    private static final int MOST_FITS = 12;
    private static final double WIDEST_PITCH = 1.45;

    /** The distinct lattices among the boxes, those that explain most of the picture first. */
    static List<LatticeFit> among(List<Box> boxes) {
        List<LatticeFit> distinct = new ArrayList<>();
        boxes.stream()
                .flatMap(seed -> from(seed, boxes).stream())
                .sorted(Comparator.comparingDouble(fit -> -fit.weight()))
                .forEach(fit -> {
                    if (distinct.size() < MOST_FITS && distinct.stream().noneMatch(fit::repeats)) {
                        distinct.add(fit);
                    }
                });
        return distinct;
    }

    private double weight() {
        return members.size() * lattice.down().pitch();
    }

    private boolean repeats(LatticeFit other) {
        return members.stream()
                .map(lattice::box)
                .allMatch(box -> other.members.contains(other.lattice.nearest(box))
                        && other.lattice.box(other.lattice.nearest(box)).likeness(box) > 0.85);
    }

    private static Optional<LatticeFit> from(Box seed, List<Box> boxes) {
        List<Box> like = boxes.stream()
                .filter(box -> near(box.width(), seed.width()) && near(box.height(), seed.height()))
                .toList();
        OptionalDouble gapX = gap(like, seed, Box::centreX, Box::centreY, seed.width());
        OptionalDouble gapY = gap(like, seed, Box::centreY, Box::centreX, seed.height());
        if (gapX.isEmpty() && gapY.isEmpty()) {
            return Optional.empty();
        }
        Lattice lattice = new Lattice(
                new Lattice.Axis(seed.centreX(), seed.width() + gapX.orElseGet(gapY::getAsDouble), seed.width()),
                new Lattice.Axis(seed.centreY(), seed.height() + gapY.orElseGet(gapX::getAsDouble), seed.height()));
        Map<Cell, Box> members = new HashMap<>(Map.of(new Cell(0, 0), seed));
        for (int reach = 1; reach <= Board.MAX_SIDE; reach++) {
            for (Box box : like) {
                Cell cell = lattice.nearest(box);
                if (Math.max(Math.abs(cell.row()), Math.abs(cell.column())) <= reach && lattice.centres(box)) {
                    members.putIfAbsent(cell, box);
                }
            }
            lattice = new Lattice(
                    refit(lattice.across(), members, Cell::column, Box::centreX, Box::width),
                    refit(lattice.down(), members, Cell::row, Box::centreY, Box::height));
        }
        return Optional.of(new LatticeFit(lattice, Set.copyOf(members.keySet())));
    }

    private static boolean near(double length, double other) {
        return Math.abs(length - other) <= 0.08 * other + 2;
    }

    /** The gap to the seed's nearest neighbour along one axis. */
    private static OptionalDouble gap(
            List<Box> like, Box seed, ToDoubleFunction<Box> along, ToDoubleFunction<Box> aside, double length) {
        return like.stream()
                .filter(box -> Math.abs(aside.applyAsDouble(box) - aside.applyAsDouble(seed)) <= 0.04 * length + 1)
                .mapToDouble(box -> Math.abs(along.applyAsDouble(box) - along.applyAsDouble(seed)))
                .filter(pitch -> pitch > 0.93 * length && pitch < WIDEST_PITCH * length)
                .map(pitch -> pitch - length)
                .min();
    }

    private static Lattice.Axis refit(
            Lattice.Axis axis,
            Map<Cell, Box> members,
            ToIntFunction<Cell> index,
            ToDoubleFunction<Box> centre,
            ToDoubleFunction<Box> length) {
        Trend trend = new Trend();
        members.forEach((cell, box) -> trend.add(index.applyAsInt(cell), centre.applyAsDouble(box)));
        double pitch = trend.slope(axis.pitch());
        double[] lengths =
                members.values().stream().mapToDouble(length).sorted().toArray();
        return new Lattice.Axis(trend.start(pitch), pitch, Math.min(pitch, lengths[lengths.length / 2]));
    }
}
