package dev.tilework.ui.snake.pace;

/** Feeds a pacer its frames, as the screen would. */
public final class Frames {
    private final Pacer pacer;
    private double now;

    public Frames(Pacer pacer) {
        this.pacer = pacer;
    }

    public void play(double millis, double frameMillis) {
        for (double end = now + millis; now < end; now += frameMillis) {
            pacer.frame(now);
        }
    }

    public void play(double millis) {
        play(millis, 16);
    }

    public void stall(double millis) {
        now += millis;
    }

    /** Plays until the game stops by itself, doing something before each frame. */
    public void playOut(Runnable beforeFrame) {
        for (int frame = 0; frame < 100_000 && pacer.phase().get().needsFrames(); frame++) {
            beforeFrame.run();
            play(16);
        }
    }
}
