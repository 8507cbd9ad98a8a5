package dev.tilework.learn;

import dev.tilework.coach.level.Level;
import dev.tilework.coach.review.Habit;
import java.util.List;

/** One stretch of the path: the tile that ends it, the habit that gets there, and its lessons. */
public enum Stage {
    CORNER(256, Habit.KEEP_CORNER, "corner", "recover"),
    DIRECTIONS(512, Habit.THREE_DIRECTIONS, "three-ways", "no-choice"),
    ROW(1024, Habit.FULL_ROW, "full-row", "row-pair", "small-corner"),
    CHAIN(2048, Habit.CHAIN_IN_ORDER, "chain", "wedge", "fold"),
    TROUBLE(4096, Habit.KEEP_ROOM, "lift-out", "room"),
    FORESIGHT(8192, Habit.SLOW_DOWN, "look-ahead", "forced-move");

    /** How many positions are set at a time, and how many right answers a stage asks for. */
    public static final int POSITIONS = 10;

    private final long tile;
    private final Habit habit;
    private final String lessons;

    Stage(long tile, Habit habit, String... lessons) {
        this.tile = tile;
        this.habit = habit;
        this.lessons = String.join(" ", lessons);
    }

    public long tile() {
        return tile;
    }

    /** Returns the level that the coach judges this stage's moves for. */
    public Level.Rated level() {
        return Level.Rated.making(tile);
    }

    public Training drill() {
        return new Training(habit, tile);
    }

    public List<String> lessonIds() {
        return List.of(lessons.split(" "));
    }
}
