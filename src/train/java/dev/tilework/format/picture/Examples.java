package dev.tilework.format.picture;

import dev.tilework.grid.Size;
import java.awt.Font;
import java.awt.Insets;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws boards, and takes from their cells the shapes that the network learns from. */
final class Examples {
    private static final Size SIZE = new Size(4, 4);
    private static final String LETTERS = "ABCDEFGHKLMNPRSTUVWXYZabcdefghkmnpqrstuvwxyz?!+×%#&<>=";

    private final Dice dice;
    private final List<Example> examples = new ArrayList<>();

    /** @param shape the features, in 64ths */
    record Example(ByteBuffer shape, int answer) {
        float[] features() {
            float[] features = new float[Shape.FEATURES];
            for (int i = 0; i < features.length; i++) {
                features[i] = shape.get(i) / 64f;
            }
            return features;
        }
    }

    private record Drawn(Box cell, Box writing, int answer) {}

    private Examples(long seed) {
        dice = new Dice(seed);
    }

    static List<Example> fromBoard(long seed, List<Font> fonts) {
        Examples board = new Examples(seed);
        board.draw(Skin.random(board.dice, fonts));
        return board.examples;
    }

    private void draw(Skin skin) {
        double unit = 26 * Math.pow(4.4, dice.between(0, 1));
        Sketch sketch = new Sketch(skin, SIZE, unit, new Insets(2, 2, 2, 2));
        boolean veiled = dice.chance(0.25);
        List<Drawn> cells = IntStream.range(0, SIZE.cells())
                .mapToObj(index -> drawCell(sketch, sketch.box(SIZE.cellAt(index)), veiled))
                .toList();
        if (veiled) {
            sketch.veil(dice);
        }
        if (!veiled && unit > 60 && dice.chance(0.05)) {
            sketch.dither();
        }
        Bitmap picture = sketch.picture(dice.chance(0.25) ? dice.between(0.45, 0.95) : 1);
        for (Drawn drawn : cells) {
            Box seen = Box.around(
                            drawn.cell.centreX() + unit * dice.between(-0.015, 0.015),
                            drawn.cell.centreY() + unit * dice.between(-0.015, 0.015),
                            drawn.cell.width(),
                            unit)
                    .grown(dice.between(0.93, 1.02));
            Box inside = seen.grown(Face.INSIDE);
            Box writing = new Box(
                            drawn.writing.left() - inside.left(),
                            drawn.writing.top() - inside.top(),
                            drawn.writing.width(),
                            drawn.writing.height())
                    .magnified(Face.HEIGHT / inside.height());
            Face face = new Face(picture, seen);
            if (veiled) {
                learnCovered(face.inks(), writing, drawn.answer);
            } else {
                face.ink().ifPresent(ink -> learn(ink, writing, drawn.answer));
            }
        }
    }

    private Drawn drawCell(Sketch sketch, Box cell, boolean veiled) {
        int exponent = dice.chance(0.25) ? dice.from(1, 3) : dice.from(1, DigitNetwork.LARGEST);
        if (!veiled && dice.chance(0.12)) {
            return new Drawn(
                    cell,
                    sketch.tile(cell, 0, dice.oneOf(List.of("", "", "", "0", "0", "0", "·", ".", "-"))),
                    DigitNetwork.EMPTY);
        }
        if (!veiled && dice.chance(0.28)) {
            return new Drawn(cell, sketch.tile(cell, exponent, noTile()), DigitNetwork.OTHER);
        }
        return new Drawn(cell, sketch.tile(cell, exponent, Long.toString(1L << exponent)), exponent);
    }

    private String noTile() {
        String text = switch (dice.from(0, 7)) {
            case 0, 1 -> Integer.toString(dice.from(1, 9));
            case 2 -> Integer.toString(dice.from(10, 99));
            case 3, 4 -> Integer.toString((int) Math.pow(10, dice.between(1, 6)));
            case 5 ->
                dice.chance(0.5)
                        ? Long.toString(1L << dice.from(18, 24))
                        : (1 << dice.from(0, 7)) + dice.oneOf(List.of("k", "K", "M"));
            default ->
                IntStream.range(0, dice.from(1, 5))
                        .mapToObj(i -> String.valueOf(LETTERS.charAt(dice.from(0, LETTERS.length() - 1))))
                        .collect(Collectors.joining());
        };
        return text.matches("\\d+") && isTile(Long.parseLong(text)) ? noTile() : text;
    }

    private static boolean isTile(long number) {
        return number > 1 && Long.bitCount(number) == 1 && number <= 1L << DigitNetwork.LARGEST;
    }

    /** A line that is not the writing, or not all of it, must not pass for a tile. */
    private void learn(Ink ink, Box writing, int answer) {
        ink.line().ifPresent(line -> {
            if (answer == DigitNetwork.EMPTY || line.likeness(writing) > 0.62) {
                add(ink, line, answer);
            } else if (line.likeness(writing) < 0.45) {
                add(ink, line, DigitNetwork.OTHER);
            }
        });
    }

    /** Under a message, the digits are in the ink that keeps best to their box. */
    private void learnCovered(List<Ink> inks, Box writing, int answer) {
        inks.stream().findFirst().ifPresent(ink -> learn(ink, writing, answer));
        if (inks.isEmpty() || inks.get(0).shareIn(writing.grown(1.1)) > 0.97) {
            return;
        }
        Ink digits = Collections.max(inks, Comparator.comparingDouble(ink -> keepsTo(ink, writing)));
        for (Ink ink : inks) {
            boolean legible = ink.equals(digits) && keepsTo(ink, writing) > 0.25 && ink.hiddenIn(writing) < 0.7;
            for (int i = 0; i < (legible ? 3 : 1); i++) {
                double shift = 0.08 * writing.height();
                Box box = Box.around(
                        writing.centreX() + dice.between(-shift, shift),
                        writing.centreY() + dice.between(-shift, shift),
                        writing.width() + dice.between(-shift, 2 * shift),
                        writing.height() * dice.between(0.9, 1.15));
                if (legible || keepsTo(ink, writing) < 0.25) {
                    add(ink, box, legible ? answer : DigitNetwork.OTHER);
                }
            }
        }
    }

    private static double keepsTo(Ink ink, Box writing) {
        return ink.between(writing.top(), writing.bottom())
                .map(box -> box.likeness(writing) * ink.shareIn(writing.grown(1.1)))
                .orElse(0.0);
    }

    private void add(Ink ink, Box line, int answer) {
        ByteBuffer shape = ByteBuffer.allocate(Shape.FEATURES);
        for (float feature : Shape.of(ink, line)) {
            shape.put((byte) Math.min(Byte.MAX_VALUE, Math.round(64 * feature)));
        }
        examples.add(new Example(shape, answer));
    }
}
