package dev.tilework.ui.study.learn;

import dev.tilework.coach.level.Home;
import dev.tilework.learn.Drill;
import dev.tilework.learn.Journey;
import dev.tilework.learn.Lesson;
import dev.tilework.learn.Puzzle;
import dev.tilework.learn.Puzzles;
import dev.tilework.learn.RecentGames;
import dev.tilework.learn.Stage;
import dev.tilework.learn.Tally;
import dev.tilework.learn.Transcript;
import dev.tilework.storage.Store;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * All that there is to learn today, and how far the player has come.
 *
 * @param unsolved how many puzzles there are, today's included
 */
record Syllabus(
        Home home,
        Journey journey,
        Map<Stage, List<Lesson>> lessons,
        Map<Drill, Tally> tallies,
        List<Puzzle> due,
        long unsolved) {

    /** Reads the disk. A corner that the player has chosen comes before the one seen in their games. */
    static Syllabus read(Store store, ZonedDateTime now) {
        Transcript transcript = new Transcript(store);
        Puzzles puzzles = new Puzzles(store);
        Journey journey = Journey.read(transcript, store.games(), now.getZone());
        Home seen = new RecentGames(store.games()).home();
        return new Syllabus(
                new Home(journey.corner().orElse(seen.corner()), seen.upright()),
                journey,
                Arrays.stream(Stage.values()).collect(Collectors.toMap(Function.identity(), Lesson::of)),
                Arrays.stream(Drill.values()).collect(Collectors.toMap(Function.identity(), transcript::tally)),
                puzzles.due(now.toLocalDate()),
                puzzles.unsolved());
    }

    List<Lesson> lessons(Stage stage) {
        return lessons.getOrDefault(stage, List.of());
    }

    Tally tally(Drill drill) {
        return tallies.getOrDefault(drill, Tally.NONE);
    }
}
