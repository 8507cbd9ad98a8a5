package dev.tilework.app;

import dev.tilework.learn.Drill;
import dev.tilework.learn.Habit;
import dev.tilework.learn.Lesson;
import dev.tilework.learn.Puzzle;
import dev.tilework.learn.Puzzles;
import dev.tilework.learn.RecentGames;
import dev.tilework.learn.SavedPositions;
import dev.tilework.learn.Tally;
import dev.tilework.learn.Transcript;
import dev.tilework.ui.game.session.Sandbox;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.study.advice.Adviser;
import dev.tilework.ui.study.learn.Destinations;
import dev.tilework.ui.study.learn.LearnViewModel;
import dev.tilework.ui.study.learn.LessonViewModel;
import dev.tilework.ui.study.learn.PuzzleViewModel;
import dev.tilework.ui.study.practice.DrillViewModel;
import dev.tilework.ui.study.practice.FreePlay;
import dev.tilework.ui.study.practice.PositionsViewModel;
import dev.tilework.ui.study.practice.PracticeViewModel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the view models of the practice board and of Learn, each when it is first needed. It needs no window. */
public final class LearnModels implements Destinations {
    private final Wiring shared;
    private @Nullable PracticeViewModel practice;
    private @Nullable DrillViewModel drill;
    private @Nullable LessonViewModel lesson;
    private @Nullable PuzzleViewModel puzzle;

    public LearnModels(Wiring shared) {
        this.shared = shared;
    }

    public PracticeViewModel practice() {
        if (practice == null) {
            Sandbox sandbox = sandbox();
            Adviser adviser = new Adviser(sandbox, shared.coach, shared.hints, shared.longJobs, time());
            practice = new PracticeViewModel(
                    shared.practice,
                    new FreePlay(sandbox, adviser, shared.coach, shared.longJobs),
                    new SavedPositions(shared.store),
                    shared.disk,
                    setup -> shared.starter.startFrom(setup.rules(), setup.board(), setup.score()),
                    shared.messages);
        }
        return practice;
    }

    public PositionsViewModel positions() {
        return new PositionsViewModel(
                new SavedPositions(shared.store),
                practice()::position,
                shared.practice,
                shared.disk,
                shared.notices,
                shared.messages);
    }

    public LearnViewModel learn() {
        return new LearnViewModel(
                new Transcript(shared.store),
                new Puzzles(shared.store),
                new RecentGames(shared.store.games()),
                this,
                shared.disk,
                time(),
                shared.messages);
    }

    public DrillViewModel drill() {
        if (drill == null) {
            drill = new DrillViewModel(
                    shared.environment.seeds(),
                    shared.coach,
                    shared.longJobs,
                    new Transcript(shared.store),
                    shared.disk,
                    shared.messages);
        }
        return drill;
    }

    public LessonViewModel lesson() {
        if (lesson == null) {
            lesson = new LessonViewModel(
                    sandbox(), new Transcript(shared.store), shared.disk, shared.navigator, shared.messages);
        }
        return lesson;
    }

    public PuzzleViewModel puzzle() {
        if (puzzle == null) {
            puzzle = new PuzzleViewModel(
                    sandbox(),
                    new Puzzles(shared.store),
                    shared.coach,
                    shared.longJobs,
                    time(),
                    shared.navigator,
                    shared.messages);
        }
        return puzzle;
    }

    @Override
    public void takeLesson(List<Lesson> lessons, int index) {
        lesson().start(lessons, index);
        shared.navigator.open(Page.LESSON);
    }

    @Override
    public void train(Drill chosen, Habit habit, Tally earlier) {
        drill().start(chosen, habit, earlier);
        shared.navigator.open(Page.DRILL);
    }

    @Override
    public void solve(List<Puzzle> puzzles) {
        puzzle().start(puzzles);
        shared.navigator.open(Page.PUZZLE);
    }

    private Sandbox sandbox() {
        return new Sandbox(shared.environment.seeds());
    }

    private Timekeeper time() {
        return shared.environment.time();
    }
}
