package dev.tilework.format.picture;

import dev.tilework.grid.Direction;

/** A number for each pixel of a face, and zero beyond it. */
final class Plane {
    private final int width;
    private final float[] values;

    Plane(int width, float[] values) {
        this.width = width;
        this.values = values;
    }

    int width() {
        return width;
    }

    float at(int pixel) {
        return values[pixel];
    }

    float at(int x, int y) {
        return x < 0 || x >= width || y < 0 || y >= Face.HEIGHT ? 0 : values[y * width + x];
    }

    /** The value at any point, where a pixel's own lies at its centre. */
    float between(double x, double y) {
        int column = (int) Math.floor(x - 0.5);
        int row = (int) Math.floor(y - 0.5);
        float across = (float) (x - 0.5 - column);
        float down = (float) (y - 0.5 - row);
        return (1 - down) * ((1 - across) * at(column, row) + across * at(column + 1, row))
                + down * ((1 - across) * at(column, row + 1) + across * at(column + 1, row + 1));
    }

    /** Guesses each hidden value from the nearest visible ones in its row and column. */
    Plane mended(boolean[] hidden) {
        float[] mended = values.clone();
        for (int pixel = 0; pixel < values.length; pixel++) {
            if (hidden[pixel]) {
                mended[pixel] = guess(pixel % width, pixel / width, hidden);
            }
        }
        return new Plane(width, mended);
    }

    private float guess(int x, int y, boolean[] hidden) {
        float sum = 0;
        float weights = 0.02f;
        for (Direction direction : Direction.values()) {
            for (int steps = 1; steps <= 10; steps++) {
                int column = x + steps * direction.columnStep();
                int row = y + steps * direction.rowStep();
                if (column < 0 || column >= width || row < 0 || row >= Face.HEIGHT || !hidden[row * width + column]) {
                    sum += at(column, row) / steps;
                    weights += 1f / steps;
                    break;
                }
            }
        }
        return sum / weights;
    }
}
