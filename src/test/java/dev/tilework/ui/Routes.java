package dev.tilework.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.app.Wiring;
import dev.tilework.coach.level.Corner;
import dev.tilework.coach.level.Home;
import dev.tilework.coach.review.Habit;
import dev.tilework.format.picture.Bitmap;
import dev.tilework.format.picture.Box;
import dev.tilework.format.picture.Reading;
import dev.tilework.grid.Cell;
import dev.tilework.history.GameRecord;
import dev.tilework.learn.Drill;
import dev.tilework.learn.Lesson;
import dev.tilework.learn.Setup;
import dev.tilework.learn.Stage;
import dev.tilework.learn.Tally;
import dev.tilework.learn.Transcript;
import dev.tilework.snake.Mazes;
import dev.tilework.storage.Journal;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.study.learn.LessonTask;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One route to every screen, each with something to show. */
final class Routes {
    private Routes() {}

    static List<Route> toEveryScreen(Wiring shared) {
        Journal<GameRecord> finished = shared.store.games().draft(Games.atLevel(5000, 1));
        shared.store.games().keep(finished);
        Setup position = Setup.of(Games.played(1, 60).game());
        List<Route> routes = new ArrayList<>(List.of(Page.values()));
        routes.addAll(List.of(
                new Route.Daily(shared.environment.time().today()),
                new Route.Summary(finished),
                new Route.Replay(finished, finished.record().game().moves() - 5),
                new Route.SnakeReplay(Games.snake(Mazes.ALL.get(0), 1)),
                new Route.Practice(position),
                new Route.Positions(position),
                new Route.Screenshot(
                        new Reading(position.board(), List.of(new Cell(1, 1)), new Box(0, 0, 9, 9)),
                        Bitmap.of(9, 14, (y, row) -> {})),
                new Route.Follow(position),
                new Route.Exercise(
                        List.of(new LessonTask(
                                Lesson.of(Stage.CORNER).get(0),
                                Corner.BOTTOM_LEFT,
                                new Transcript(shared.store),
                                shared.messages)),
                        0),
                new Route.Chapter(Optional.empty()),
                new Route.Chapter(Optional.of(Stage.ROW)),
                new Route.Training(Habit.KEEP_CORNER),
                new Route.Endgame(Drill.TO_2048, new Home(Corner.BOTTOM_LEFT, false), Tally.NONE)));
        assertThat(routes).extracting(Object::getClass).contains(Route.class.getPermittedSubclasses());
        return routes;
    }
}
