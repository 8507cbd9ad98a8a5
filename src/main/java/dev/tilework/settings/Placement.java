package dev.tilework.settings;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Where the window is and how large; for a maximised window, where it goes back to. */
public record Placement(int x, int y, int width, int height, boolean maximised) {
    private static final int USUAL_WIDTH = 540;
    private static final int USUAL_HEIGHT = 760;
    private static final int TASK_BAR = 52;

    static Placement parse(String text) {
        String[] parts = text.split(" ", -1);
        if (parts.length != 5) {
            throw new IllegalArgumentException(text);
        }
        return new Placement(
                Integer.parseInt(parts[0]),
                Integer.parseInt(parts[1]),
                Integer.parseInt(parts[2]),
                Integer.parseInt(parts[3]),
                parts[4].equals("maximised"));
    }

    /** Returns a first window's place: centred, and clear of a task bar that the screen may not have reported. */
    public static Placement centredOn(Placement screen) {
        int width = Math.min(USUAL_WIDTH, screen.width);
        int height = Math.min(USUAL_HEIGHT, screen.height - 2 * TASK_BAR);
        return new Placement(
                screen.x + (screen.width - width) / 2, screen.y + (screen.height - height) / 2, width, height, false);
    }

    /** Returns whether this all but fills a screen, as a maximised window does before it says that it is one. */
    public boolean fillsOneOf(List<Placement> screens) {
        return screens.stream()
                .anyMatch(screen -> width >= screen.width - TASK_BAR && height >= screen.height - TASK_BAR);
    }

    /** Returns this placement moved and shrunk to lie wholly on the screen that holds most of it, or on the first. */
    public Placement onOneOf(List<Placement> screens) {
        Placement screen = Collections.max(screens, Comparator.comparingLong(this::overlap));
        int fittedWidth = Math.min(width, screen.width);
        int fittedHeight = Math.min(height, screen.height);
        return new Placement(
                Math.max(screen.x, Math.min(x, screen.x + screen.width - fittedWidth)),
                Math.max(screen.y, Math.min(y, screen.y + screen.height - fittedHeight)),
                fittedWidth,
                fittedHeight,
                maximised);
    }

    private long overlap(Placement other) {
        long across = Math.min((long) x + width, (long) other.x + other.width) - Math.max(x, other.x);
        long down = Math.min((long) y + height, (long) other.y + other.height) - Math.max(y, other.y);
        return Math.max(0, across) * Math.max(0, down);
    }

    @Override
    public String toString() {
        return x + " " + y + " " + width + " " + height + (maximised ? " maximised" : " normal");
    }
}
