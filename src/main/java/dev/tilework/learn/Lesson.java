package dev.tilework.learn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tilework.coach.level.Corner;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Move;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A position, and the line of play from it that shows one idea.
 *
 * @param id names its file, and its words in the bundles
 */
public record Lesson(String id, Setup start, List<Step> steps) {
    /**
     * One move of the line.
     *
     * @param right the move to find, with the tile that then comes
     * @param wrong the moves that make the lesson's mistake; the rest are called neither right nor wrong
     */
    public record Step(Move right, Set<Direction> wrong) {}

    /** Reads every lesson, in the order of teaching. */
    public static List<Lesson> all() {
        return lines("lessons.txt").stream()
                .map(id -> parse(id, lines(id + ".txt")))
                .toList();
    }

    public Lesson in(Corner corner) {
        return new Lesson(
                id,
                new Mirror(corner).of(start),
                steps.stream().map(step -> mirror(step, corner)).toList());
    }

    private Step mirror(Step step, Corner corner) {
        Mirror mirror = new Mirror(corner);
        return new Step(
                mirror.of(step.right(), start.board().size()),
                step.wrong().stream().map(mirror::of).collect(Collectors.toUnmodifiableSet()));
    }

    private static Lesson parse(String id, List<String> lines) {
        Map<Boolean, List<String>> isStep =
                lines.stream().collect(Collectors.partitioningBy(line -> line.contains(";")));
        Board board =
                Board.parse(String.join("/", requireNonNull(isStep.get(false))).replace('.', '0'));
        return new Lesson(
                id,
                new Setup(Rules.CLASSIC, board),
                requireNonNull(isStep.get(true)).stream().map(Lesson::parseStep).toList());
    }

    private static Step parseStep(String line) {
        Fields step = Fields.of(line, ";", 3);
        Fields tile = Fields.of(step.text(1), " at |,", 3);
        Cell cell = new Cell(Integer.parseInt(tile.text(1)) - 1, Integer.parseInt(tile.text(2)) - 1);
        return new Step(
                new Move(step.direction(0), new Tile(cell, Long.parseLong(tile.text(0))), Move.UNTIMED),
                step.directions(2));
    }

    private static List<String> lines(String file) {
        try (InputStream in = requireNonNull(Lesson.class.getResourceAsStream(file), file)) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .map(String::strip)
                    .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
