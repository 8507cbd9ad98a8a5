package dev.tilework.coach.board;

import java.util.List;

/** Says how far up a chain of tiles on a 4x4 board can be folded, once its smallest tile has been doubled. */
public final class Fold {
    private static final int ALL_CELLS = 0xFFFF;

    private Fold() {}

    /**
     * Returns how many of the tiles merge, the first included. A merged tile may come to lie on either of its two cells,
     * and must touch the next tile from there. Once, it may first slide along a line, as it does in a row from the corner.
     *
     * @param cells the tiles' indices, row by row, from the smallest tile up
     * @param firstSlider how many of them must have merged before the slide
     */
    public static int length(List<Integer> cells, int firstSlider) {
        int waiting = cells.stream().skip(1).mapToInt(cell -> 1 << cell).sum();
        int places = 1 << cells.get(0);
        boolean hasSlid = false;
        for (int merged = 1; merged < cells.size(); merged++) {
            int next = 1 << cells.get(merged);
            if ((places & beside(next)) == 0 && !hasSlid && merged >= firstSlider) {
                places = slid(places, ~waiting);
                hasSlid = true;
            }
            if ((places & beside(next)) == 0) {
                return merged;
            }
            places = next | (places & beside(next));
            waiting &= ~next;
        }
        return cells.size();
    }

    private static int slid(int places, int open) {
        int inRows = places;
        int inColumns = places;
        for (int step = 1; step < PackedBoard.SIDE; step++) {
            inRows |= sideways(inRows) & open;
            inColumns |= upAndDown(inColumns) & open;
        }
        return inRows | inColumns;
    }

    private static int beside(int cells) {
        return sideways(cells) | upAndDown(cells);
    }

    private static int sideways(int cells) {
        return ((cells << 1) & 0xEEEE) | ((cells >>> 1) & 0x7777);
    }

    private static int upAndDown(int cells) {
        return ((cells << PackedBoard.SIDE) | (cells >>> PackedBoard.SIDE)) & ALL_CELLS;
    }
}
