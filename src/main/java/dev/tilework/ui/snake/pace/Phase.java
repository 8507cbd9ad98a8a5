package dev.tilework.ui.snake.pace;

public enum Phase {
    WAITING,
    COUNTING_DOWN,
    RUNNING,
    PAUSED,
    OVER;

    public boolean needsFrames() {
        return this == RUNNING || this == COUNTING_DOWN;
    }
}
