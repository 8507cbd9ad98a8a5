package dev.tilework.format.picture;

import java.util.List;

/** Tells which blank cells are surely empty. One may also be a tile whose digits have faded, or a part of a dialog. */
final class EmptyCells {
    private static final int LIKE_COLOUR = 16;
    private static final int SAME_COLOUR = 5;

    private final int panel;
    private final List<Blank> uncovered;
    private final boolean somethingOnTop;

    record Blank(CellGrid.Slot slot, int ground) {
        /** Cells that let a backdrop through differ in colour, but tint what is around them alike. */
        private boolean isLike(Blank other) {
            boolean framed = !slot.gaps().isEmpty() && slot.sides() == 4 && other.slot.sides() == 4;
            return Rgb.distance(ground, other.ground) <= LIKE_COLOUR
                    || (framed && Rgb.distance(tint(), other.tint()) <= SAME_COLOUR);
        }

        /** Half the difference from the panel, counted from middle grey. */
        private int tint() {
            return Rgb.mix(ground, ~slot.panel().orElseThrow(), 128);
        }

        private long gapsOfItsColour() {
            return slot.gaps().stream()
                    .filter(gap -> Rgb.distance(gap, ground) <= 2)
                    .count();
        }
    }

    /**
     * @param panel the usual colour between the tiles
     * @param unreadInk whether any cell has ink that reads as no tile
     */
    EmptyCells(List<Blank> blanks, int panel, boolean unreadInk) {
        this.panel = panel;
        uncovered = blanks.stream()
                .filter(blank -> blank.gapsOfItsColour() < 2 || blank.slot.sides() == 4 || isBarePanel(blank))
                .toList();
        somethingOnTop = unreadInk || uncovered.size() < blanks.size();
    }

    boolean isBarePanel(Blank blank) {
        return Rgb.distance(panel, blank.ground) <= SAME_COLOUR;
    }

    /** Whether a cell with something on it has the outline and the colour of those that are surely empty. */
    boolean resembles(Blank marked) {
        return marked.slot.sides() == 4
                && marked.gapsOfItsColour() < 2
                && uncovered.stream()
                        .anyMatch(blank ->
                                Rgb.distance(blank.ground, marked.ground) <= SAME_COLOUR && isSurelyEmpty(blank));
    }

    boolean isSurelyEmpty(Blank blank) {
        List<Blank> alike = uncovered.stream().filter(blank::isLike).toList();
        if (!uncovered.contains(blank) || 2 * alike.size() <= uncovered.size()) {
            return false;
        }
        if (somethingOnTop) {
            return blank.slot.sides() == 4 && alike.size() > 1;
        }
        return blank.slot.gaps().isEmpty()
                || isBarePanel(blank)
                || alike.stream().anyMatch(other -> other.slot.sides() >= 3);
    }
}
