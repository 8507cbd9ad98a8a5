package dev.tilework.learn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tilework.coach.level.Corner;
import dev.tilework.grid.Cell;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Move;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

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
     * @param wrong where each error leads; the other moves are called neither right nor wrong
     */
    public record Step(Move right, List<Mishap> wrong) {}

    /** Reads a stage's lessons, in the order of teaching. */
    public static List<Lesson> of(Stage stage) {
        return stage.lessonIds().stream()
                .map(id -> parse(id, lines(id + ".txt")))
                .toList();
    }

    public Lesson in(Corner corner) {
        Mirror mirror = new Mirror(corner);
        return new Lesson(
                id,
                mirror.of(start),
                steps.stream().map(step -> mirrored(step, mirror)).toList());
    }

    private Step mirrored(Step step, Mirror mirror) {
        UnaryOperator<Move> turned = move -> mirror.of(move, start.board().size());
        return new Step(
                turned.apply(step.right()),
                step.wrong().stream()
                        .map(mishap -> new Mishap(
                                mishap.harm(),
                                mishap.moves().stream().map(turned).toList()))
                        .toList());
    }

    private static Lesson parse(String id, List<String> lines) {
        List<String> rows = lines.stream()
                .takeWhile(line -> !Character.isLetter(line.charAt(0)))
                .toList();
        List<Step> steps = new ArrayList<>();
        for (int line = rows.size(); line < lines.size(); line++) {
            if (!isMishap(lines.get(line))) {
                steps.add(new Step(
                        parseMove(lines.get(line)),
                        lines.stream()
                                .skip(line + 1L)
                                .takeWhile(Lesson::isMishap)
                                .map(Lesson::parseMishap)
                                .toList()));
            }
        }
        Board board = Board.parse(String.join("/", rows).replace('.', '0'));
        return new Lesson(id, new Setup(Rules.CLASSIC, board), List.copyOf(steps));
    }

    private static boolean isMishap(String line) {
        return line.contains(":");
    }

    private static Mishap parseMishap(String line) {
        Fields fields = Fields.of(line, "[:;]", 2);
        return new Mishap(
                Harm.valueOf(fields.text(0).toUpperCase(Locale.ROOT).replace('-', '_')),
                fields.parts().stream().skip(1).map(Lesson::parseMove).toList());
    }

    private static Move parseMove(String text) {
        Fields move = Fields.of(text, " at |[ ,]", 4);
        Cell cell = new Cell(Integer.parseInt(move.text(2)) - 1, Integer.parseInt(move.text(3)) - 1);
        return new Move(move.direction(0), new Tile(cell, Long.parseLong(move.text(1))), Move.UNTIMED);
    }

    private static List<String> lines(String file) {
        try (InputStream in = requireNonNull(Lesson.class.getResourceAsStream(file), file)) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .map(String::strip)
                    .filter(line -> !line.isEmpty())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
