package dev.tilework.coach.review;

import dev.tilework.coach.level.Home;
import dev.tilework.coach.level.HomeTracker;
import dev.tilework.coach.level.Level;
import dev.tilework.coach.level.Levels;
import dev.tilework.coach.level.PlayedGame;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Move;
import java.util.Optional;
import java.util.function.Function;

/** Makes the reports on one game. */
public final class Reporter {
    /** Beside a review for best play, finding the habits takes about this share of the time. */
    private static final double HABITS_SHARE = 0.2;

    private final Levels levels;
    private final PlayedGame played;
    private final Optional<Level.Rated> playedAt;

    public Reporter(Levels levels, PlayedGame played) {
        this.levels = levels;
        this.played = played;
        playedAt = levels.levelOf(played);
    }

    /** Returns the level that the game was played at, or a newcomer's if its moves do not tell. */
    public Level.Rated ownLevel() {
        return playedAt.orElse(Level.Rated.NEWCOMER);
    }

    /** Reports at a level, and turns to the review for best play if that is asked for or levels do not serve. */
    public Optional<Report> report(Level level, Function<Progress, Optional<Review>> forBestPlay, Progress progress) {
        Game end = played.history().current();
        boolean served = Levels.serve(end.board(), end.rules());
        if (served && level instanceof Level.Rated rated) {
            return at(rated, progress);
        }
        Optional<Habits> habits = served
                ? at(ownLevel(), progress.between(0, HABITS_SHARE)).map(Report::habits)
                : Optional.of(Habits.NONE);
        return habits.flatMap(found -> forBestPlay
                .apply(progress.between(served ? HABITS_SHARE : 0, 1))
                .map(review -> new Report(review, Level.BEST, playedAt, found, notes())));
    }

    private Optional<Report> at(Level.Rated level, Progress progress) {
        History history = played.history();
        VerdictTable verdicts = VerdictTable.forMoves(history.cursor());
        HomeTracker homes = new HomeTracker();
        Game game = history.start();
        HabitWatch watch = new HabitWatch(game.rules());
        for (int move = 0; move < verdicts.moves(); move++) {
            if (!progress.advance((double) move / verdicts.moves())) {
                return Optional.empty();
            }
            Move made = history.moveAt(move);
            Home home = homes.next(game.board());
            Verdict verdict = new Verdict(made.direction(), levels.advise(game.board(), game.rules(), level, home));
            verdicts.put(
                    move,
                    verdict,
                    verdict.advice().of(made.direction()).orElseThrow().value());
            if (played.ownMoves().test(move)) {
                watch.see(game.board(), home, verdict, made.millis());
            }
            game = game.replay(made).after();
        }
        return progress.advance(1)
                ? Optional.of(new Report(new Review(verdicts), level, playedAt, watch.habits(), notes()))
                : Optional.empty();
    }

    private byte[] notes() {
        History history = played.history();
        byte[] notes = new byte[history.cursor()];
        HomeTracker homes = new HomeTracker();
        Game game = history.start();
        for (int move = 0; move < notes.length; move++) {
            notes[move] = Report.note(played.ownMoves().test(move), homes.next(game.board()));
            game = game.replay(history.moveAt(move)).after();
        }
        return notes;
    }
}
