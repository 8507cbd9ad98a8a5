package dev.tilework.format.picture;

import java.awt.Font;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Trains the network that reads tiles, on boards that it draws. The same typefaces give the same network. */
public final class DigitTrainer {
    private static final int BOARDS = 20_000;
    private static final int ROUNDS = 10;
    private static final float RATE = 0.01f;

    /** The share of features left out of each example, so that no answer hangs on a few of them. */
    private static final double DROPPED = 0.15;

    private final Dice dice = new Dice(2048);
    private final float[][] first = randomLayer(Shape.FEATURES, DigitNetwork.HIDDEN);
    private final float[][] second = randomLayer(DigitNetwork.HIDDEN, DigitNetwork.ANSWERS);
    private final DigitNetwork network = new DigitNetwork(first, second);

    private DigitTrainer() {}

    /** Takes the folder to write to, and a folder of typefaces. */
    public static void main(String[] arguments) throws IOException {
        List<Font> fonts = Typefaces.under(Path.of(arguments[1]));
        List<Examples.Example> examples = new ArrayList<>();
        for (int board = 0; board < BOARDS; board++) {
            examples.addAll(Examples.fromBoard(board, fonts));
        }
        System.out.printf("%,d examples in %d typefaces%n", examples.size(), fonts.size());
        DigitTrainer trainer = new DigitTrainer();
        Random order = new Random(1);
        for (int round = 0; round < ROUNDS; round++) {
            Collections.shuffle(examples, order);
            int wrong = 0;
            for (int i = 0; i < examples.size(); i++) {
                float left = 1 - (round + (float) i / examples.size()) / ROUNDS;
                wrong += trainer.learn(examples.get(i), RATE * left) ? 0 : 1;
            }
            System.out.printf("Round %d: %.2f%% wrong%n", round + 1, 100.0 * wrong / examples.size());
        }
        trainer.write(Files.createDirectories(Path.of(arguments[0])).resolve(DigitNetwork.FILE));
    }

    private float[][] randomLayer(int inputs, int outputs) {
        float[][] layer = new float[inputs + 1][outputs];
        for (float[] row : layer) {
            for (int i = 0; i < outputs; i++) {
                row[i] = (float) (dice.between(-1.7, 1.7) / Math.sqrt(inputs));
            }
        }
        return layer;
    }

    /** One step down the slope of the cross-entropy. Returns whether the answer was right before it. */
    private boolean learn(Examples.Example example, float rate) {
        float[] shape = example.features();
        for (int i = 0; i < shape.length; i++) {
            shape[i] = shape[i] == 0 || dice.chance(DROPPED) ? 0 : shape[i] / (float) (1 - DROPPED);
        }
        float[] hidden = network.hidden(shape);
        float[] errors = network.chancesFrom(hidden);
        boolean right = DigitNetwork.likeliest(errors) == example.answer();
        errors[example.answer()] -= 1;
        if (errors[example.answer()] < -0.002f) {
            float[] hiddenErrors = new float[hidden.length];
            for (int unit = 0; unit < hidden.length; unit++) {
                for (int answer = 0; hidden[unit] > 0 && answer < errors.length; answer++) {
                    hiddenErrors[unit] += second[unit][answer] * errors[answer];
                }
            }
            correct(second, hidden, errors, rate);
            correct(first, shape, hiddenErrors, rate);
        }
        return right;
    }

    private static void correct(float[][] layer, float[] inputs, float[] errors, float rate) {
        for (int i = 0; i < inputs.length; i++) {
            if (inputs[i] > 0) {
                DigitNetwork.addTo(layer[i], errors, -rate * inputs[i]);
            }
        }
        DigitNetwork.addTo(layer[inputs.length], errors, -rate);
    }

    private void write(Path file) throws IOException {
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            for (float[] row :
                    Stream.concat(Arrays.stream(first), Arrays.stream(second)).toList()) {
                float scale = Float.MIN_NORMAL;
                for (float weight : row) {
                    scale = Math.max(scale, Math.abs(weight) / Byte.MAX_VALUE);
                }
                out.writeFloat(scale);
                for (float weight : row) {
                    out.writeByte(Math.round(weight / scale));
                }
            }
        }
    }
}
