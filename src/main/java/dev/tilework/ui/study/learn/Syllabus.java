package dev.tilework.ui.study.learn;

import dev.tilework.coach.level.Home;
import dev.tilework.learn.Drill;
import dev.tilework.learn.Lesson;
import dev.tilework.learn.Puzzle;
import dev.tilework.learn.Puzzles;
import dev.tilework.learn.Tally;
import dev.tilework.learn.Transcript;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * All that there is to learn today, and how far the player has come.
 *
 * @param lessons laid out in the player's corner
 * @param finished the ids of the finished lessons
 * @param unsolved how many puzzles there are, today's included
 */
record Syllabus(
        Home home,
        List<Lesson> lessons,
        Set<String> finished,
        Map<Drill, Tally> tallies,
        List<Puzzle> due,
        long unsolved) {

    /** Reads the disk. A corner that the player has chosen comes before the one seen in their games. */
    static Syllabus read(Transcript transcript, Puzzles puzzles, Home seen, LocalDate today) {
        Home home = new Home(transcript.chosenCorner().orElse(seen.corner()), seen.upright());
        List<Lesson> lessons =
                Lesson.all().stream().map(lesson -> lesson.in(home.corner())).toList();
        return new Syllabus(
                home,
                lessons,
                lessons.stream().map(Lesson::id).filter(transcript::hasFinished).collect(Collectors.toSet()),
                Arrays.stream(Drill.values()).collect(Collectors.toMap(Function.identity(), transcript::tally)),
                puzzles.due(today),
                puzzles.unsolved());
    }

    Tally tally(Drill drill) {
        return tallies.getOrDefault(drill, Tally.NONE);
    }
}
