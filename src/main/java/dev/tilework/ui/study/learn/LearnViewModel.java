package dev.tilework.ui.study.learn;

import dev.tilework.coach.level.Corner;
import dev.tilework.coach.level.Home;
import dev.tilework.learn.Drill;
import dev.tilework.learn.Lesson;
import dev.tilework.learn.Puzzle;
import dev.tilework.learn.Puzzles;
import dev.tilework.learn.RecentGames;
import dev.tilework.learn.Tally;
import dev.tilework.learn.Transcript;
import dev.tilework.twenty48.Board;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.kit.tasks.WallClock;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.PageModel;
import dev.tilework.ui.shell.navigation.Route;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** What there is to learn, as cards to choose from. */
public final class LearnViewModel implements PageModel {
    private final Transcript transcript;
    private final Puzzles puzzles;
    private final RecentGames recentGames;
    private final Navigator navigator;
    private final Worker disk;
    private final Timekeeper time;
    private final Messages messages;
    private final WallClock clock;
    private final ReadOnlyObjectWrapper<Optional<Syllabus>> syllabus = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final LatestRequest reading = new LatestRequest();
    private final ObservableValue<Cards> cards;

    record Card(Board board, String title, String detail, boolean done, Runnable open) {}

    /** The note stands in for the puzzles' card on a day when there is none. */
    record Cards(List<Card> puzzles, String puzzleNote, List<Card> lessons, List<Card> drills) {}

    public LearnViewModel(
            Transcript transcript,
            Puzzles puzzles,
            RecentGames recentGames,
            Navigator navigator,
            Worker disk,
            Timekeeper time,
            Messages messages) {
        this.transcript = transcript;
        this.puzzles = puzzles;
        this.recentGames = recentGames;
        this.navigator = navigator;
        this.disk = disk;
        this.time = time;
        clock = new WallClock(time);
        clock.today().subscribe((yesterday, today) -> read());
        this.messages = messages;
        cards = messages.bind(
                () -> syllabus.get().map(this::cards).orElse(new Cards(List.of(), "", List.of(), List.of())), syllabus);
    }

    ObservableValue<Cards> cards() {
        return cards;
    }

    ObservableValue<Corner> corner() {
        return syllabus.map(read -> read.map(Syllabus::home)
                .orElse(new Home(Corner.BOTTOM_LEFT, false))
                .corner());
    }

    @Override
    public void shown() {
        clock.start();
        read();
    }

    @Override
    public void hidden() {
        clock.stop();
    }

    private void read() {
        LocalDate today = time.today();
        disk.run(
                reading.next(),
                () -> Syllabus.read(transcript, puzzles, recentGames.home(), today),
                read -> syllabus.set(Optional.of(read)));
    }

    void choose(Corner corner) {
        transcript.choose(corner);
        read();
    }

    private Cards cards(Syllabus read) {
        String note =
                read.unsolved() == 0 ? messages.get("puzzlesNone") : messages.count("puzzlesLater", read.unsolved());
        return new Cards(
                read.due().isEmpty() ? List.of() : List.of(puzzles(read.due())),
                read.due().isEmpty() ? note : "",
                IntStream.range(0, read.lessons().size())
                        .mapToObj(index -> lesson(read, index))
                        .toList(),
                Arrays.stream(Drill.values()).map(drill -> drill(read, drill)).toList());
    }

    private Card puzzles(List<Puzzle> due) {
        return new Card(
                due.get(0).setup().board(),
                messages.count("puzzlesDue", due.size()),
                messages.get("puzzlesAbout"),
                false,
                () -> navigator.open(new Route.Exercise(
                        due.stream()
                                .map(puzzle -> new PuzzleTask(puzzle, puzzles, time, messages))
                                .toList(),
                        0)));
    }

    private Card lesson(Syllabus read, int index) {
        List<LessonTask> tasks = read.lessons().stream()
                .map(each -> new LessonTask(each, transcript, messages))
                .toList();
        Lesson lesson = read.lessons().get(index);
        boolean done = read.finished().contains(lesson.id());
        return new Card(
                lesson.start().board(),
                tasks.get(index).title(),
                done ? messages.get("lessonFinished") : messages.get("lessonNumber", index + 1),
                done,
                () -> navigator.open(new Route.Exercise(tasks, index)));
    }

    private Card drill(Syllabus read, Drill drill) {
        Tally tally = read.tally(drill);
        return new Card(
                drill.formation(read.home()).board(),
                messages.name(drill),
                tally.attempts() == 0
                        ? messages.get("drillGoal", drill.goal())
                        : messages.get("drillMade", Math.round(tally.achieved()), tally.attempts()),
                false,
                () -> navigator.open(new Route.Endgame(drill, read.home(), tally)));
    }
}
