package dev.tilework.snake;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import dev.tilework.grid.SplitMix;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * A field as its text file draws it.
 *
 * @param snakes one for each player, as they start
 * @param firstFood where it is drawn; otherwise it is left to chance like the rest
 * @param foodsToClear how many foods win the game; otherwise it takes a full field
 */
public record FieldPlan(
        Size size, Set<Cell> walls, List<Snake> snakes, Optional<Cell> firstFood, OptionalInt foodsToClear) {
    public FieldPlan {
        walls = Set.copyOf(walls);
        snakes = List.copyOf(snakes);
    }

    public boolean isOpen(Cell cell) {
        return size.contains(cell) && !walls.contains(cell);
    }

    /** Chooses evenly among the open cells that are not taken. Stored games rely on the choice staying as it is. */
    Optional<Cell> freeCell(long seed, List<Cell> taken) {
        BitSet used = new BitSet(size.cells());
        walls.forEach(cell -> used.set(size.indexOf(cell)));
        taken.forEach(cell -> used.set(size.indexOf(cell)));
        int free = size.cells() - used.cardinality();
        if (free == 0) {
            return Optional.empty();
        }
        int index = used.nextClearBit(0);
        for (int skip = SplitMix.below(seed, taken.size(), free); skip > 0; skip--) {
            index = used.nextClearBit(index + 1);
        }
        return Optional.of(size.cellAt(index));
    }
}
