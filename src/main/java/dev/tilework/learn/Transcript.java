package dev.tilework.learn;

import dev.tilework.storage.Notebook;
import dev.tilework.storage.Store;
import java.util.Optional;

/** The lessons that the player has finished, how the endgames have gone, and the corner chosen for both. */
public final class Transcript {
    private static final String CORNER = "corner";
    private static final String DONE = "done";

    private final Notebook notebook;

    public Transcript(Store store) {
        notebook = store.notebook("learn");
    }

    /** Reads the disk. */
    public boolean hasFinished(Lesson lesson) {
        return DONE.equals(notebook.values().get(nameOf(lesson)));
    }

    public void finish(Lesson lesson) {
        notebook.put(nameOf(lesson), DONE);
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

    private static String nameOf(Lesson lesson) {
        return "lesson." + lesson.id();
    }

    private static String nameOf(Drill drill) {
        return "endgame." + drill.id();
    }
}
