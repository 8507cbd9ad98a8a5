package dev.tilework.format.picture;

/**
 * Describes a line of writing by which way its outlines face in each part of it, which differs far less between
 * typefaces than its pixels do. The number is taken whole, so digits that touch need not be cut apart.
 */
final class Shape {
    private static final int COLUMNS = 16;
    private static final int ROWS = 6;
    private static final int DIRECTIONS = 8;
    private static final int SAMPLES = 4;
    private static final int OUTLINES = COLUMNS * ROWS * DIRECTIONS;
    private static final int STEPS = 8;

    /** The outlines, then four measures of so many steps each. */
    static final int FEATURES = OUTLINES + 4 * STEPS;

    private Shape() {}

    static float[] of(Ink ink, Box line) {
        float[] features = new float[FEATURES];
        addOutlines(
                features,
                ink.amounts(),
                Box.around(
                        line.centreX(),
                        line.centreY(),
                        line.width() + 0.16 * line.height() + 1,
                        1.16 * line.height() + 1));
        float total = 1e-3f;
        for (int i = 0; i < OUTLINES; i++) {
            total += features[i];
        }
        for (int i = 0; i < OUTLINES; i++) {
            float strength = (float) Math.sqrt(features[i] * 64 / total);
            features[i] = strength < 0.08f ? 0 : strength;
        }
        addMeasure(features, 0, Math.log(line.width() / line.height() / 0.4) / Math.log(16));
        addMeasure(features, 1, Math.sqrt(line.height() / Face.HEIGHT));
        addMeasure(features, 2, Math.log(ink.contrast() / 3) / Math.log(80));
        addMeasure(features, 3, Math.sqrt(ink.hiddenIn(line)));
        return features;
    }

    private static void addOutlines(float[] features, Plane amounts, Box box) {
        int across = COLUMNS * SAMPLES;
        int down = ROWS * SAMPLES;
        double reach = Math.max(0.6, box.height() / down);
        for (int row = 0; row < down; row++) {
            for (int column = 0; column < across; column++) {
                double x = box.left() + (column + 0.5) * box.width() / across;
                double y = box.top() + (row + 0.5) * box.height() / down;
                float slopeX = amounts.between(x + reach, y) - amounts.between(x - reach, y);
                float slopeY = amounts.between(x, y + reach) - amounts.between(x, y - reach);
                float steep = Math.max(Math.abs(slopeX), Math.abs(slopeY));
                float gentle = Math.min(Math.abs(slopeX), Math.abs(slopeY));
                if (steep > 0.04f) {
                    // Any slope is the sum of one along an axis and one along a diagonal.
                    int axis = Math.abs(slopeX) == steep ? sign(slopeX) : 2 + sign(slopeY);
                    spread(features, column, row, axis, steep - gentle);
                    spread(features, column, row, 4 + 2 * sign(slopeX) + sign(slopeY), 1.41f * gentle);
                }
            }
        }
    }

    private static int sign(float slope) {
        return slope < 0 ? 1 : 0;
    }

    /** Shares an amount among the four nearest parts, so that a small shift changes little. */
    private static void spread(float[] features, int column, int row, int direction, float amount) {
        float x = Math.max(0, Math.min(COLUMNS - 1.001f, (column + 0.5f) / SAMPLES - 0.5f));
        float y = Math.max(0, Math.min(ROWS - 1.001f, (row + 0.5f) / SAMPLES - 0.5f));
        float right = x - (int) x;
        float below = y - (int) y;
        int at = (direction * ROWS + (int) y) * COLUMNS + (int) x;
        features[at] += amount * (1 - right) * (1 - below);
        features[at + 1] += amount * right * (1 - below);
        features[at + COLUMNS] += amount * (1 - right) * below;
        features[at + COLUMNS + 1] += amount * right * below;
    }

    private static void addMeasure(float[] features, int measure, double share) {
        float step = (float) Math.max(0, Math.min(STEPS - 1.001, share * (STEPS - 1)));
        int at = OUTLINES + measure * STEPS + (int) step;
        features[at] = 1 - (step - (int) step);
        features[at + 1] = step - (int) step;
    }
}
