package dev.tilework.format.picture;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Decides where on a lattice the board begins and ends. A wrong size cannot be marked as a doubt, so a board that is
 * not plainly whole is not taken, and one that is not square needs more proof than one that is.
 */
final class Extent {
    /** What a cell adds to a block, by the number of its sides that show. */
    private static final double[] WORTH = {-1, -1, -0.6, -0.05, 1};

    private static final double SQUARE_BONUS = 1.5;

    /** One more than is played, so that a larger grid is not mistaken for a board. */
    private static final int LONGEST_SIDE = Board.MAX_SIDE + 1;

    private final LatticeFit fit;
    private final Lattice lattice;
    private final Outlines outlines;
    private final Box picture;

    Extent(LatticeFit fit, Outlines outlines, Box picture) {
        this.fit = fit;
        this.lattice = fit.lattice();
        this.outlines = outlines;
        this.picture = picture;
    }

    /** @param areas the boxes of the picture's flat areas */
    Optional<Block> find(List<Box> areas) {
        List<Block> blocks = window().parts(LONGEST_SIDE);
        Optional<Block> best = blocks.stream()
                .filter(block -> outlines.sides(new Cell(block.top(), block.left())) >= 2)
                .max(Comparator.comparingDouble(this::worth));
        return best.flatMap(outlined -> fenced(blocks, outlined)
                        .or(() -> choose(outlined, panel(areas, outlined)))
                        .or(() -> squareWithin(outlined)))
                .filter(block -> isPlayed(block) && !leavesOutCells(block))
                .filter(block -> block.square()
                        || outlines.endsAlike(block, block.rows() < block.columns() ? Direction.UP : Direction.LEFT));
    }

    /** Four tiles in a square are far more often a logo than a game. */
    private static boolean isPlayed(Block block) {
        return Math.min(block.rows(), block.columns()) >= Board.MIN_SIDE
                && block.count() > 4
                && Math.max(block.rows(), block.columns()) <= Board.MAX_SIDE;
    }

    /** The cells that lie within the picture, and near enough to those that were found. */
    private Block window() {
        Block found = Block.around(fit.members());
        Lattice.Axis across = lattice.across();
        Lattice.Axis down = lattice.down();
        int reach = Board.MAX_SIDE - 1;
        return new Block(
                Math.min(found.top(), Math.max(-reach, down.nearest(0.4 * down.length() + down.pitch() / 2))),
                Math.min(found.left(), Math.max(-reach, across.nearest(0.4 * across.length() + across.pitch() / 2))),
                Math.max(
                        found.bottom(),
                        Math.min(reach, down.nearest(picture.height() - 0.4 * down.length() - down.pitch() / 2))),
                Math.max(
                        found.right(),
                        Math.min(reach, across.nearest(picture.width() - 0.4 * across.length() - across.pitch() / 2))));
    }

    private double worth(Block block) {
        double worth = block.square() && block.rows() > 2 ? SQUARE_BONUS : 0;
        for (int row = block.top(); row <= block.bottom(); row++) {
            for (int column = block.left(); column <= block.right(); column++) {
                worth += WORTH[outlines.sides(new Cell(row, column))];
            }
        }
        return worth;
    }

    /** Without gaps, equal neighbours run together, and only the board's outer edge is sure to show. */
    private Optional<Block> fenced(List<Block> blocks, Block outlined) {
        return blocks.stream()
                .filter(block -> lattice.gapless() && block.square() && block.rows() > 2 && block.contains(outlined))
                .filter(block -> fit.members().stream().allMatch(block::contains))
                .filter(block -> onEverySide(side -> block.edge(side).share(cell -> outlines.shows(cell, side)) == 1))
                .max(Comparator.comparingInt(Block::count))
                .filter(block -> !isCutShort(block));
    }

    private Optional<Block> choose(Block outlined, Optional<Block> panel) {
        boolean standsAlone = standsAlone(outlined);
        if (panel.isEmpty()) {
            return Optional.of(outlined).filter(block -> standsAlone);
        }
        Block framed = panel.get();
        boolean onlyThePage = framed.top() < outlined.top()
                && framed.left() < outlined.left()
                && framed.bottom() > outlined.bottom()
                && framed.right() > outlined.right();
        boolean partOfPanel = outlined.contains(framed) && outlined.square();
        return Optional.of(standsAlone && (onlyThePage || partOfPanel) ? outlined : framed);
    }

    /** A row of buttons or score boxes may stand in line with a square board. Unlike its rows, they are never blank. */
    private Optional<Block> squareWithin(Block outlined) {
        int side = Math.min(outlined.rows(), outlined.columns());
        return outlined.parts(side).stream()
                .filter(block -> block.count() == side * side)
                .max(Comparator.comparingDouble(this::worth))
                .filter(block ->
                        standsAlone(block) && outlined.share(cell -> !block.contains(cell) && isEmptyCell(cell)) == 0);
    }

    private boolean isEmptyCell(Cell cell) {
        return outlines.outlined(cell) && outlines.blank(cell);
    }

    private boolean leavesOutCells(Block block) {
        return Stream.of(Direction.values())
                .map(block::beyond)
                .anyMatch(line -> line.share(cell -> outlines.sides(cell) == 4) == 1
                        && line.share(fit.members()::contains) > 0.5);
    }

    /** Whether the outlines alone prove the board. Where empty cells are not drawn, a block of tiles proves little. */
    private boolean standsAlone(Block block) {
        if (isCutShort(block)) {
            return false;
        }
        boolean showsEmptyCells = block.share(this::isEmptyCell) > 0;
        if (!block.square()) {
            return showsEmptyCells && !lattice.gapless() && block.share(cell -> outlines.sides(cell) == 4) == 1;
        }
        boolean holdsAll = fit.members().stream().allMatch(block::contains);
        return block.rows() > 2
                && block.share(outlines::outlined) >= 0.75
                && onEverySide(side -> block.edge(side).share(outlines::outlined) >= 0.5)
                && (!showsEmptyCells || block.share(cell -> outlines.sides(cell) < 2 && outlines.blank(cell)) == 0)
                && (holdsAll || (showsEmptyCells && !lattice.gapless()));
    }

    /** The block that some flat area frames evenly; of several, the one most like the outlined block. */
    private Optional<Block> panel(List<Box> areas, Block outlined) {
        return areas.stream()
                .flatMap(area -> framedBy(area).stream())
                .distinct()
                .filter(block -> !leavesOutCells(block))
                .filter(block ->
                        3 * fit.members().stream().filter(block::contains).count()
                                >= 2L * fit.members().size())
                .filter(block -> block.square()
                        ? block.share(cell -> outlines.sides(cell) >= 2 || outlines.blank(cell)) >= 0.7
                        : onEverySide(side -> block.edge(side).share(outlines::outlined) > 0.7))
                .max(Comparator.comparingDouble(block -> lattice.box(block).likeness(lattice.box(outlined))));
    }

    private Optional<Block> framedBy(Box area) {
        Lattice.Axis across = lattice.across();
        Lattice.Axis down = lattice.down();
        double insetX = 0.65 * across.pitch();
        double insetY = 0.65 * down.pitch();
        Block block = new Block(
                down.nearest(area.top() + insetY),
                across.nearest(area.left() + insetX),
                down.nearest(area.bottom() - insetY),
                across.nearest(area.right() - insetX));
        if (Math.min(block.rows(), block.columns()) < Board.MIN_SIDE
                || Math.max(block.rows(), block.columns()) > LONGEST_SIDE) {
            return Optional.empty();
        }
        Box cells = lattice.box(block);
        DoubleSummaryStatistics margins = DoubleStream.of(
                        cells.left() - area.left(),
                        cells.top() - area.top(),
                        area.right() - cells.right(),
                        area.bottom() - cells.bottom())
                .summaryStatistics();
        boolean even = margins.getMax() - margins.getMin() <= 0.07 * down.pitch() + 2 && margins.getMin() > -2;
        return even ? Optional.of(block) : Optional.empty();
    }

    /** Whether more cells begin beside the block, under a dialog or past the picture's border. */
    private boolean isCutShort(Block block) {
        Predicate<Direction> goesOn = side -> block.beyond(side)
                        .share(cell -> lattice.box(cell).sharedArea(picture)
                                        > 0.25 * lattice.box(cell).area()
                                && outlines.begins(cell, side.opposite()))
                >= 0.7;
        boolean moreRows = goesOn.test(Direction.UP) || goesOn.test(Direction.DOWN);
        boolean moreColumns = goesOn.test(Direction.LEFT) || goesOn.test(Direction.RIGHT);
        if (!block.square()) {
            return moreRows || moreColumns;
        }
        // A square may have buttons in line with it on one side, as long as it is whole the other way.
        Predicate<Direction> cut = side -> goesOn.test(side) || outlines.room(block, side) < 1;
        return (moreRows && (cut.test(Direction.LEFT) || cut.test(Direction.RIGHT)))
                || (moreColumns && (cut.test(Direction.UP) || cut.test(Direction.DOWN)));
    }

    private static boolean onEverySide(Predicate<Direction> test) {
        return Stream.of(Direction.values()).allMatch(test);
    }
}
