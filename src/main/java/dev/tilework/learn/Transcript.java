package dev.tilework.learn;

import dev.tilework.coach.level.Corner;
import dev.tilework.storage.Notebook;
import dev.tilework.storage.Store;
import java.time.LocalDate;
import java.util.Optional;

/** What the player has done in Learn, and the corner chosen for it. */
public final class Transcript {
    private static final String CORNER = "corner";
    private static final String LESSON = "lesson.";
    private static final String POSITIONS = "positions.";
    private static final String DRILL = "drill.";
    private static final String STAGE = "stage.";
    private static final String DONE = "done";

    private final Notebook notebook;

    public Transcript(Store store) {
        notebook = store.notebook("learn");
    }

    /** Reads the disk. */
    public boolean hasFinished(String lessonId) {
        return DONE.equals(notebook.values().get(LESSON + lessonId));
    }

    public void finish(Lesson lesson) {
        notebook.put(LESSON + lesson.id(), DONE);
    }

    /** Reads the disk. */
    public int positionsSolved(Stage stage) {
        return count(POSITIONS + stage.tile());
    }

    /** Reads the disk. */
    public void solvePosition(Stage stage) {
        notebook.put(POSITIONS + stage.tile(), String.valueOf(positionsSolved(stage) + 1));
    }

    /** Reads the disk. */
    public int wins(Training drill) {
        return count(DRILL + drill.id());
    }

    /** Reads the disk. */
    public void win(Training drill) {
        notebook.put(DRILL + drill.id(), String.valueOf(wins(drill) + 1));
    }

    Optional<LocalDate> madeOn(Stage stage) {
        return Fields.ifSound(notebook.values().get(STAGE + stage.tile()), day -> LocalDate.parse(day.strip()));
    }

    void made(Stage stage, LocalDate day) {
        notebook.put(STAGE + stage.tile(), day.toString());
    }

    /** Reads the disk. */
    public Tally tally(Drill drill) {
        return Fields.ifSound(notebook.values().get(nameOf(drill)), Tally::parse)
                .filter(tally -> Math.max(tally.achieved(), tally.expected()) <= tally.attempts())
                .orElse(Tally.NONE);
    }

    /** Reads the disk. */
    public void add(Drill drill, Tally attempt) {
        notebook.put(nameOf(drill), tally(drill).plus(attempt).text());
    }

    /** Reads the disk. */
    public Optional<Corner> chosenCorner() {
        return Fields.ifSound(notebook.values().get(CORNER), Corner::valueOf);
    }

    public void choose(Corner corner) {
        notebook.put(CORNER, corner.name());
    }

    private int count(String name) {
        return Fields.ifSound(notebook.values().get(name), text -> Integer.parseInt(text.strip()))
                .filter(count -> count >= 0 && count < Integer.MAX_VALUE)
                .orElse(0);
    }

    private static String nameOf(Drill drill) {
        return "endgame." + drill.id();
    }
}
