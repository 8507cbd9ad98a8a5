package dev.tilework.format.picture;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the grids in a picture, at its own size or in a smaller copy. */
final class GridFinder {
    /** Cells are looked for in a copy of about this many pixels. */
    private static final double OVERVIEW_PIXELS = 1_000_000;

    /** Every lattice seen so far, in any copy. */
    private final List<Seen> seen = new ArrayList<>();

    /** Lengths are shares of the picture's height. */
    private record Seen(Box place, double cellArea, int cells) {
        static Seen of(Lattice lattice, Block block, int cells, Bitmap picture) {
            double scale = 1.0 / picture.height();
            return new Seen(
                    lattice.box(block).magnified(scale),
                    lattice.box(new Cell(0, 0)).magnified(scale).area(),
                    cells);
        }

        /** What is no board as a whole is none in part, however well that part reads. */
        boolean isPartOf(Seen whole) {
            double ratio = cellArea / whole.cellArea;
            return whole.cells > 1.3 * cells
                    && ratio > 0.6
                    && ratio < 1.6
                    && place.sharedArea(whole.place) > 0.5 * place.area();
        }
    }

    /** The grids of a size that is played, the most prominent first. */
    List<CellGrid> in(Bitmap picture) {
        int scale = (int) Math.ceil(Math.sqrt(picture.width() / OVERVIEW_PIXELS * picture.height()));
        Bitmap overview = picture.shrunk(scale);
        FlatAreas areas = FlatAreas.in(overview);
        List<CellGrid> grids = new ArrayList<>();
        for (LatticeFit fit : LatticeFit.among(areas.solid())) {
            Lattice lattice = fit.lattice();
            Outlines outlines = new Outlines(overview, fit);
            Optional<Block> found = new Extent(fit, outlines, overview.bounds()).find(areas.all());
            found.filter(block -> seen.stream().noneMatch(Seen.of(lattice, block, block.count(), overview)::isPartOf))
                    .ifPresent(block -> grids.add(new CellGrid(
                            new Size(block.rows(), block.columns()),
                            block.cells().stream()
                                    .map(cell -> new CellGrid.Slot(
                                            lattice.box(cell).magnified(scale),
                                            outlines.sides(cell),
                                            outlines.gapColours(cell)))
                                    .toList())));
            found.ifPresent(block -> seen.add(Seen.of(lattice, block, block.count(), overview)));
            seen.add(Seen.of(lattice, Block.around(fit.members()), fit.members().size(), overview));
        }
        return grids;
    }
}
