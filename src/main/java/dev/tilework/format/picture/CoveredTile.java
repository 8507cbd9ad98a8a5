package dev.tilework.format.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Guesses at a tile that something lies across. Neither the digits' ink nor their box is known, so each ink is read in
 * several boxes around the place where the other tiles have their writing.
 */
record CoveredTile(Face face, Box usualLine, DigitNetwork network) {
    private static final double[] HEIGHTS = {0.62, 0.78, 1, 1.2};

    /** @param plausibility a weight for each exponent, from what else is known of the cell */
    int likeliest(IntToDoubleFunction plausibility) {
        double[] votes = new double[DigitNetwork.ANSWERS];
        for (Ink ink : face.inks()) {
            for (Box box : boxes(ink)) {
                float[] chances = network.chances(Shape.of(ink, box));
                double fit = Math.pow(ink.shareIn(box.grown(1.1)), 2);
                Arrays.setAll(votes, answer -> votes[answer] + fit * chances[answer]);
            }
        }
        return IntStream.rangeClosed(1, DigitNetwork.LARGEST)
                .boxed()
                .max(Comparator.comparingDouble(
                        exponent -> (votes[exponent] + 1e-3) * plausibility.applyAsDouble(exponent)))
                .orElseThrow();
    }

    private List<Box> boxes(Ink ink) {
        double middle = usualLine.centreY();
        List<Double> heights = new ArrayList<>(Arrays.stream(HEIGHTS)
                .mapToObj(share -> share * usualLine.height())
                .toList());
        List<Box> boxes = new ArrayList<>();
        ink.line().ifPresent(line -> {
            boxes.add(line);
            heights.add(2 * (middle - line.top()));
            heights.add(2 * (line.bottom() - middle));
        });
        for (double height : heights) {
            if (height > 0.5 * usualLine.height() && height < 0.8 * Face.HEIGHT) {
                ink.between(middle - height / 2, middle + height / 2).ifPresent(box -> {
                    double reach = Math.max(usualLine.centreX() - box.left(), box.right() - usualLine.centreX());
                    boxes.add(Box.around(usualLine.centreX(), middle, 2 * reach, height));
                });
            }
        }
        return boxes;
    }
}
