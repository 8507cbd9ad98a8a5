package dev.tilework.grid;

/** One of the four ways to slide tiles or steer a snake. */
public enum Direction {
    UP(-1, 0),
    DOWN(1, 0),
    LEFT(0, -1),
    RIGHT(0, 1);

    private final int rowStep;
    private final int columnStep;

    Direction(int rowStep, int columnStep) {
        this.rowStep = rowStep;
        this.columnStep = columnStep;
    }

    /** {@return -1 for up, 1 for down, otherwise 0} */
    public int rowStep() {
        return rowStep;
    }

    /** {@return -1 for left, 1 for right, otherwise 0} */
    public int columnStep() {
        return columnStep;
    }

    /** {@return the direction that points the other way} */
    public Direction opposite() {
        return switch (this) {
            case UP -> DOWN;
            case DOWN -> UP;
            case LEFT -> RIGHT;
            case RIGHT -> LEFT;
        };
    }
}
