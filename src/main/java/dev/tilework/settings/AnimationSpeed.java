package dev.tilework.settings;

public enum AnimationSpeed {
    /** Normal, unless the desktop asks for less motion. */
    SYSTEM(1),
    SLOW(1.7),
    NORMAL(1),
    FAST(0.55),
    NONE(0);

    private final double stretch;

    AnimationSpeed(double stretch) {
        this.stretch = stretch;
    }

    /** Returns how long a motion lasts that takes this long at normal speed. */
    public double scale(double millis) {
        return millis * stretch;
    }
}
