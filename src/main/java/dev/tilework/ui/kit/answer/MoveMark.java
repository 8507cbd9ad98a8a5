package dev.tilework.ui.kit.answer;

import dev.tilework.grid.Direction;
import java.util.Arrays;
import java.util.List;

/**
 * An arrow beside a board's edge, for the move towards it. Any tone but the plain one makes it stand out.
 *
 * @param lines a figure, a word, both or neither
 */
public record MoveMark(Direction direction, Tone tone, List<String> lines) {
    public MoveMark(Direction direction, Tone tone, String... lines) {
        this(
                direction,
                tone,
                Arrays.stream(lines).filter(line -> !line.isEmpty()).toList());
    }
}
