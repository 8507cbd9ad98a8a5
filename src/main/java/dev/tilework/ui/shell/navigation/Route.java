package dev.tilework.ui.shell.navigation;

import dev.tilework.coach.level.Home;
import dev.tilework.coach.review.Habit;
import dev.tilework.format.picture.Bitmap;
import dev.tilework.format.picture.Reading;
import dev.tilework.history.GameRecord;
import dev.tilework.history.SnakeRecord;
import dev.tilework.learn.Drill;
import dev.tilework.learn.Setup;
import dev.tilework.learn.Stage;
import dev.tilework.learn.Tally;
import dev.tilework.storage.Journal;
import dev.tilework.ui.study.task.Task;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Where the player is. A screen is shown one, and nothing travels beside it. */
public sealed interface Route
        permits Page,
                Route.Daily,
                Route.Summary,
                Route.Replay,
                Route.SnakeReplay,
                Route.Practice,
                Route.Positions,
                Route.Screenshot,
                Route.Follow,
                Route.Chapter,
                Route.Exercise,
                Route.Endgame,
                Route.Training {
    /** Returns a key that is equal for the routes that one screen shows. */
    default Object screen() {
        return getClass();
    }

    record Daily(LocalDate date) implements Route {}

    /** What a game's review comes to. */
    record Summary(Journal<GameRecord> game) implements Route {}

    /** The viewer, opened after this many moves. */
    record Replay(Journal<GameRecord> game, int move) implements Route {}

    record SnakeReplay(SnakeRecord game) implements Route {}

    /** The practice board, on this position or else on the one that it had last. */
    record Practice(Optional<Setup> position) implements Route {
        public Practice(Setup position) {
            this(Optional.of(position));
        }
    }

    /** The saved positions, and the one that could join them. */
    record Positions(Setup current) implements Route {}

    /** What was read from a picture, beside the part of the picture that shows it. */
    record Screenshot(Reading reading, Bitmap excerpt) implements Route {}

    /** A game that is played elsewhere, and has come to this position. */
    record Follow(Setup position) implements Route {}

    /** All that one stage of the path holds, or else the endgames. */
    record Chapter(Optional<Stage> stage) implements Route {}

    /** Tasks in a row, begun at one of them. */
    record Exercise(List<? extends Task> tasks, int first) implements Route {}

    record Endgame(Drill drill, Home home, Tally earlier) implements Route {}

    /** The drill for a habit, up to this tile or else to one that suits the player. */
    record Training(Habit habit, OptionalLong tile) implements Route {
        public Training(Habit habit) {
            this(habit, OptionalLong.empty());
        }
    }
}
