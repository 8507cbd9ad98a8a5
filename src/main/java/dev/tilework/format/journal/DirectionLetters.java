package dev.tilework.format.journal;

import dev.tilework.grid.Direction;
import java.util.List;
import java.util.Optional;

/** The letter that a journal has for each direction. */
final class DirectionLetters {
    private static final String LETTERS = "UDLR";
    private static final List<Direction> DIRECTIONS =
            List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT);

    private DirectionLetters() {}

    static char of(Direction direction) {
        return LETTERS.charAt(DIRECTIONS.indexOf(direction));
    }

    static boolean isLetter(char character) {
        return LETTERS.indexOf(character) >= 0;
    }

    static Optional<Direction> parse(String word) {
        int index = word.length() == 1 ? LETTERS.indexOf(word.charAt(0)) : -1;
        return index < 0 ? Optional.empty() : Optional.of(DIRECTIONS.get(index));
    }
}
