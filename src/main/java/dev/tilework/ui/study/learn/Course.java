package dev.tilework.ui.study.learn;

import dev.tilework.coach.Coach;
import dev.tilework.coach.level.Corner;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.learn.Journey;
import dev.tilework.learn.Positions;
import dev.tilework.learn.Puzzles;
import dev.tilework.learn.Stage;
import dev.tilework.learn.Transcript;
import dev.tilework.storage.Journal;
import dev.tilework.storage.Store;
import dev.tilework.ui.game.session.GameStarter;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.Route;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** What Learn's pages share: the syllabus as it was last read, and the way into each of its parts. */
public final class Course {
    private final Store store;
    private final Transcript transcript;
    private final Supplier<Coach> coach;
    private final LongSupplier seeds;
    private final GameStarter starter;
    private final Navigator navigator;
    private final Worker disk;
    private final Worker longJobs;
    private final Timekeeper time;
    private final Messages messages;
    private final ReadOnlyObjectWrapper<Optional<Syllabus>> syllabus = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Stage>> dealing = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final LatestRequest reading = new LatestRequest();

    public Course(
            Store store,
            Supplier<Coach> coach,
            LongSupplier seeds,
            GameStarter starter,
            Navigator navigator,
            Worker disk,
            Worker longJobs,
            Timekeeper time,
            Messages messages) {
        this.store = store;
        this.coach = coach;
        this.seeds = seeds;
        this.starter = starter;
        this.navigator = navigator;
        this.disk = disk;
        this.longJobs = longJobs;
        this.time = time;
        this.messages = messages;
        transcript = new Transcript(store);
    }

    ObservableValue<Optional<Syllabus>> syllabus() {
        return syllabus.getReadOnlyProperty();
    }

    /** The stage whose positions the coach is making. */
    ObservableValue<Optional<Stage>> dealing() {
        return dealing.getReadOnlyProperty();
    }

    void read() {
        ZonedDateTime now = time.now();
        dealing.set(Optional.empty());
        disk.run(reading.next(), () -> Syllabus.read(store, now), read -> syllabus.set(Optional.of(read)));
    }

    void choose(Corner corner) {
        transcript.choose(corner);
        read();
    }

    void open(Route route) {
        navigator.open(route);
    }

    List<LessonTask> lessons(Syllabus read, Stage stage) {
        return read.lessons(stage).stream()
                .map(lesson -> new LessonTask(lesson, read.home().corner(), transcript, messages))
                .toList();
    }

    /** Opens a part of a stage. Of its lessons, those that are left come in a row. */
    void begin(Syllabus read, Stage stage, Journey.Part part) {
        switch (part) {
            case LESSONS ->
                open(new Route.Exercise(
                        lessons(read, stage).stream()
                                .filter(task -> !read.journey()
                                        .leg(stage)
                                        .lessons()
                                        .contains(task.lesson().id()))
                                .toList(),
                        0));
            case POSITIONS -> deal(stage, read.home().corner());
            case DRILL -> open(new Route.Training(stage.drill().habit(), OptionalLong.of(stage.tile())));
            case GAME -> starter.findRegularGame(navigator.intend(), this::play);
        }
    }

    void retryMistakes(Syllabus read) {
        Puzzles puzzles = new Puzzles(store);
        open(new Route.Exercise(
                read.due().stream()
                        .map(puzzle -> new PuzzleTask(puzzle, puzzles, time, messages))
                        .toList(),
                0));
    }

    /** Goes on with the game under way if it can finish a stage, and otherwise starts one that can. */
    private void play(Journal<GameRecord> regular) {
        GameRecord record = regular.record();
        if (Journey.counts(Kind.Tiles.of(record.game())) && !record.assisted()) {
            starter.play(regular);
        } else {
            starter.startNew(Kind.Tiles.DEFAULT, OptionalLong.empty());
        }
    }

    private void deal(Stage stage, Corner corner) {
        long seed = seeds.getAsLong();
        Runnable credit = () -> disk.run(() -> transcript.solvePosition(stage));
        dealing.set(Optional.of(stage));
        longJobs.run(
                navigator.intend(),
                () -> new Positions(coach.get(), stage, corner).deal(seed),
                dealt -> open(new Route.Exercise(
                        dealt.stream()
                                .map(position -> new PositionTask(stage, position, credit, messages))
                                .toList(),
                        0)),
                () -> dealing.set(Optional.empty()));
    }
}
