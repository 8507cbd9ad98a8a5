package dev.tilework.format.picture;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells where a picture shows the sides of a lattice's cells, however faintly. */
final class Outlines {
    /** Where along a side it is looked for, from its middle. The ends may be rounded off. */
    private static final double[] STRETCHES = {-0.24, 0, 0.24};

    private static final double STRETCH = 0.18;

    private final Bitmap picture;
    private final LatticeFit fit;
    private final Map<Cell, Integer> counted = new HashMap<>();

    Outlines(Bitmap picture, LatticeFit fit) {
        this.picture = picture;
        this.fit = fit;
    }

    boolean outlined(Cell cell) {
        return sides(cell) >= 3;
    }

    /** How many of the cell's four sides show. */
    int sides(Cell cell) {
        return fit.members().contains(cell)
                ? 4
                : counted.computeIfAbsent(cell, key -> (int) Stream.of(Direction.values())
                        .filter(side -> shows(cell, side))
                        .count());
    }

    boolean shows(Cell cell, Direction side) {
        return Arrays.stream(STRETCHES)
                        .filter(along -> steps(cell, side, along))
                        .count()
                >= 2;
    }

    /** Whether the end of a cell shows on one side, even if the rest is cut off or covered. */
    boolean begins(Cell cell, Direction end) {
        double along = 0.3 * (end.rowStep() + end.columnStep());
        return Stream.of(Direction.values())
                .filter(side -> side != end && side != end.opposite())
                .allMatch(side -> steps(cell, side, along));
    }

    List<Integer> gapColours(Cell cell) {
        Lattice lattice = fit.lattice();
        Box box = lattice.box(cell);
        return lattice.gapless()
                ? List.of()
                : Stream.of(Direction.values())
                        .map(side -> picture.at(
                                (int) (box.centreX()
                                        + side.columnStep() * lattice.across().pitch() / 2),
                                (int) (box.centreY()
                                        + side.rowStep() * lattice.down().pitch() / 2)))
                        .sorted()
                        .toList();
    }

    /** Whether a block ends in the same way on one side as on the opposite one, as it does unless one is cut or covered. */
    boolean endsAlike(Block block, Direction side) {
        Direction other = side.opposite();
        double pitch = fit.lattice().down().pitch();
        boolean framed = Rgb.distance(colourBeyond(block, side, 0), colourBeyond(block, side, 0.1 * pitch)) > 6;
        return Rgb.distance(colourBeyond(block, side, 0.1 * pitch), colourBeyond(block, other, 0.1 * pitch)) <= 12
                && (framed || (room(block, side) < pitch / 2) == (room(block, other) < pitch / 2));
    }

    /** The colour that runs along a block's side: in the middle of its margin, or so far past that margin. */
    private int colourBeyond(Block block, Direction side, double distance) {
        Box cells = fit.lattice().box(block);
        double gap = fit.lattice().down().gap();
        double offset = distance == 0 ? gap / 2 : gap + distance;
        double x = cells.centreX() + side.columnStep() * (cells.width() / 2 + offset);
        double y = cells.centreY() + side.rowStep() * (cells.height() / 2 + offset);
        return picture.median(
                side.rowStep() == 0 ? Box.around(x, y, 0, cells.height()) : Box.around(x, y, cells.width(), 0));
    }

    /** The distance from a block to the picture's border. */
    double room(Block block, Direction side) {
        Box cells = fit.lattice().box(block);
        return switch (side) {
            case UP -> cells.top();
            case LEFT -> cells.left();
            case DOWN -> picture.height() - cells.bottom();
            case RIGHT -> picture.width() - cells.right();
        };
    }

    /** Whether nothing but a dot is written in the cell. */
    boolean blank(Cell cell) {
        Box middle = fit.lattice().box(cell).grown(0.5);
        Bitmap coarse = picture.resampled(middle, 8, 8);
        int ground = coarse.median(coarse.bounds());
        return IntStream.range(0, 64)
                        .filter(pixel -> Rgb.distance(coarse.at(pixel), ground) > 14)
                        .count()
                <= 4;
    }

    /** Whether the colour jumps on the way from the gap into the cell. The picture's own border counts as a jump. */
    private boolean steps(Cell cell, Direction side, double along) {
        Box box = fit.lattice().box(cell);
        boolean upright = side.columnStep() != 0;
        Lattice.Axis axis = upright ? fit.lattice().across() : fit.lattice().down();
        int outwards = side.rowStep() + side.columnStep();
        double edge = (upright ? box.centreX() : box.centreY()) + outwards * axis.length() / 2;
        double length = upright ? box.height() : box.width();
        double from = (upright ? box.centreY() : box.centreX()) + (along - STRETCH / 2) * length;
        if (Math.abs(edge - border(side)) < 0.1 * axis.length()) {
            return true;
        }
        double outside = axis.gap() / 2 + 2;
        int[] colours = new int[(int) (outside + 0.09 * axis.length() + 3)];
        for (int i = 0; i < colours.length; i++) {
            double at = edge + outwards * (outside - i) - 0.5;
            colours[i] = upright
                    ? picture.mean(at, from, at + 1, from + STRETCH * length)
                    : picture.mean(from, at, from + STRETCH * length, at + 1);
        }
        int[] jumps = IntStream.range(2, colours.length)
                .map(i -> Math.max(Rgb.distance(colours[i], colours[i - 2]), Rgb.distance(colours[i], colours[i - 1])))
                .sorted()
                .toArray();
        return jumps[jumps.length - 1] >= 3 + Math.min(12, 2 * jumps[jumps.length / 5]);
    }

    private int border(Direction side) {
        return switch (side) {
            case UP, LEFT -> 0;
            case DOWN -> picture.height();
            case RIGHT -> picture.width();
        };
    }
}
