package dev.tilework.ui.study.learn;

import dev.tilework.learn.Drill;
import dev.tilework.learn.Habit;
import dev.tilework.learn.Lesson;
import dev.tilework.learn.Puzzle;
import dev.tilework.learn.Tally;
import java.util.List;

/** Where the choices on the Learn page lead. */
public interface Destinations {
    /** Opens one of the lessons, from which the player can go on to those after it. */
    void takeLesson(List<Lesson> lessons, int index);

    void train(Drill drill, Habit habit, Tally earlier);

    void solve(List<Puzzle> puzzles);
}
