package dev.tilework.app;

import dev.tilework.learn.SavedPositions;
import dev.tilework.learn.Transcript;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.shell.window.Screens.Row;
import dev.tilework.ui.study.advice.Consultation;
import dev.tilework.ui.study.board.BoardWiring;
import dev.tilework.ui.study.board.Sandbox;
import dev.tilework.ui.study.exercise.ExerciseView;
import dev.tilework.ui.study.exercise.ExerciseViewModel;
import dev.tilework.ui.study.learn.ChapterView;
import dev.tilework.ui.study.learn.ChapterViewModel;
import dev.tilework.ui.study.learn.Course;
import dev.tilework.ui.study.learn.LearnView;
import dev.tilework.ui.study.learn.LearnViewModel;
import dev.tilework.ui.study.practice.DrillView;
import dev.tilework.ui.study.practice.DrillViewModel;
import dev.tilework.ui.study.practice.FollowView;
import dev.tilework.ui.study.practice.FollowViewModel;
import dev.tilework.ui.study.practice.FreePlay;
import dev.tilework.ui.study.practice.PositionsView;
import dev.tilework.ui.study.practice.PositionsViewModel;
import dev.tilework.ui.study.practice.PracticeView;
import dev.tilework.ui.study.practice.PracticeViewModel;
import dev.tilework.ui.study.replay.ReplayView;
import dev.tilework.ui.study.replay.ReplayViewModel;
import dev.tilework.ui.study.review.SummaryView;
import dev.tilework.ui.study.review.SummaryViewModel;
import dev.tilework.ui.study.screenshot.ScreenshotView;
import dev.tilework.ui.study.screenshot.ScreenshotViewModel;
import dev.tilework.ui.study.training.TrainingView;
import dev.tilework.ui.study.training.TrainingViewModel;
import java.util.function.LongSupplier;

/** The rows of {@link Pages} for the screens that study a position. */
final class StudyPages {
    private final Wiring shared;
    private final Pages pages;
    private final Navigator navigator;
    private final Messages messages;
    private final LongSupplier seeds;

    StudyPages(Wiring shared, Pages pages) {
        this.shared = shared;
        this.pages = pages;
        navigator = shared.navigator;
        messages = shared.messages;
        seeds = shared.environment.seeds();
    }

    Row<?> rowFor(Route route) {
        if (route instanceof Route.Summary) {
            return pages.row(
                    new SummaryViewModel(navigator, shared.analyst(), shared.sharing(), messages), SummaryView::new);
        } else if (route instanceof Route.Replay) {
            return new Row<>(
                    new ReplayViewModel(
                            new Sandbox(seeds),
                            shared.analyst(),
                            coach(),
                            shared.assistance,
                            navigator,
                            shared.environment.time(),
                            messages),
                    model -> new ReplayView(model, shared.appearance::speed, pages::copy, messages));
        } else if (route instanceof Route.Practice) {
            return practice();
        } else if (route instanceof Route.Positions) {
            return pages.row(
                    new PositionsViewModel(
                            new SavedPositions(shared.store), navigator, shared.disk, shared.notices, messages),
                    PositionsView::new);
        } else if (route instanceof Route.Screenshot) {
            return pages.row(new ScreenshotViewModel(navigator, messages), ScreenshotView::new);
        } else if (route instanceof Route.Follow) {
            return new Row<>(
                    new FollowViewModel(freePlay(), messages),
                    model -> new FollowView(model, boards(), pages::copy, messages));
        } else if (route instanceof Route.Chapter) {
            return pages.row(new ChapterViewModel(course(), messages), ChapterView::new);
        } else if (route instanceof Route.Exercise) {
            return new Row<>(
                    new ExerciseViewModel(
                            new Sandbox(seeds),
                            coach(),
                            shared.playerLevel()::level,
                            navigator,
                            shared.environment.time(),
                            messages),
                    model -> new ExerciseView(model, boards(), messages));
        } else if (route instanceof Route.Training) {
            return new Row<>(
                    new TrainingViewModel(
                            seeds,
                            coach(),
                            shared.playerLevel()::own,
                            new Transcript(shared.store),
                            shared.store.games(),
                            shared.disk,
                            navigator,
                            shared.environment.time()),
                    model -> new TrainingView(model, boards(), messages));
        } else if (route instanceof Route.Endgame) {
            return new Row<>(
                    new DrillViewModel(seeds, coach(), new Transcript(shared.store), shared.disk, messages),
                    model -> new DrillView(model, boards(), navigator, messages));
        }
        throw new IllegalArgumentException("No screen shows " + route + ".");
    }

    Row<?> learn() {
        return pages.row(
                new LearnViewModel(course(), shared.playerLevel(), shared.environment.time(), messages),
                LearnView::new);
    }

    private Course course() {
        return new Course(
                shared.store,
                shared::coach,
                seeds,
                shared.starter,
                navigator,
                shared.disk,
                shared.longJobs,
                shared.environment.time(),
                messages);
    }

    private Row<?> practice() {
        return new Row<>(
                new PracticeViewModel(
                        freePlay(), new SavedPositions(shared.store), shared.disk, shared.starter::startFrom, messages),
                model -> new PracticeView(model, boards(), pages::copy, navigator, messages));
    }

    private FreePlay freePlay() {
        Sandbox sandbox = new Sandbox(seeds);
        return new FreePlay(sandbox, pages.adviser(sandbox));
    }

    private Consultation coach() {
        return new Consultation(shared::coach, shared.longJobs);
    }

    private BoardWiring boards() {
        return new BoardWiring(pages.gestures(), shared.appearance::speed, shared.speaker, messages);
    }
}
