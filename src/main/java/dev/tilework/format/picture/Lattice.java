package dev.tilework.format.picture;

import dev.tilework.grid.Cell;

/** Like cells at even steps, without end in any direction. */
record Lattice(Axis across, Axis down) {
    /**
     * @param origin the centre of cell 0
     * @param pitch from one cell's centre to the next
     * @param length of one cell
     */
    record Axis(double origin, double pitch, double length) {
        double centre(int index) {
            return origin + index * pitch;
        }

        double gap() {
            return Math.max(0, pitch - length);
        }

        int nearest(double place) {
            return (int) Math.round((place - origin) / pitch);
        }

        boolean centres(double place) {
            return Math.abs(place - centre(nearest(place))) <= 0.06 * pitch + 1;
        }
    }

    Box box(Cell cell) {
        return Box.around(across.centre(cell.column()), down.centre(cell.row()), across.length, down.length);
    }

    Box box(Block block) {
        return box(new Cell(block.top(), block.left())).union(box(new Cell(block.bottom(), block.right())));
    }

    Cell nearest(Box box) {
        return new Cell(down.nearest(box.centreY()), across.nearest(box.centreX()));
    }

    boolean centres(Box box) {
        return across.centres(box.centreX()) && down.centres(box.centreY());
    }

    /** Whether no more than a hairline lies between cells, as in a terminal. */
    boolean gapless() {
        return Math.min(across.gap(), down.gap()) < 1.5;
    }
}
