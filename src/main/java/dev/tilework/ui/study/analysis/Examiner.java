package dev.tilework.ui.study.analysis;

import dev.tilework.coach.Coach;
import dev.tilework.coach.level.Level;
import dev.tilework.coach.level.Levels;
import dev.tilework.coach.level.PlayedGame;
import dev.tilework.coach.review.Report;
import dev.tilework.history.GameRecord;
import dev.tilework.job.Progress;
import dev.tilework.learn.Puzzles;
import dev.tilework.storage.Store;
import dev.tilework.twenty48.Game;
import dev.tilework.ui.study.form.Authorship;
import dev.tilework.ui.study.form.GameNote;
import dev.tilework.ui.study.form.GameNotes;
import java.util.Optional;

/** Finds or makes a game's review, and keeps what follows from it. It runs off the JavaFX thread. */
public record Examiner(Coach coach, Store store) {
    /** Further than this factor from a game's own level, a level's chances lie flat at never or at always. */
    private static final double FITTING_FACTOR = 2;

    /**
     * Reviews a game. The result is empty if it is stopped.
     *
     * @param chosen the level that Settings has in place of the player's own
     */
    public Optional<Findings> examine(
            String id, GameRecord record, Optional<Level> chosen, Level.Rated own, Progress progress) {
        Authorship authorship = new Authorship(store);
        PlayedGame game = authorship.played(id, record);
        KeptReviews kept = new KeptReviews(store);
        Optional<Report> report = kept.find(id, game, chosen);
        if (report.isEmpty()) {
            report = coach.report(game, chosen.orElseGet(() -> fitting(game, own)), progress);
            report.ifPresent(made -> kept.keep(id, game, chosen, made));
        }
        return report.map(found -> {
            Findings findings = Findings.of(record.history(), found, authorship.isOwn(id, record));
            new GameNotes(store).put(id, GameNote.of(record.history(), found.playedAt(), found.habits()));
            if (findings.own()) {
                new Puzzles(store).collect(id, findings.turningPoints());
            }
            return findings;
        });
    }

    private Level fitting(PlayedGame game, Level.Rated own) {
        Game end = game.history().current();
        if (!Levels.serve(end.board(), end.rules())) {
            return Level.BEST;
        }
        return coach.levelOf(game)
                .filter(played -> Math.abs(Math.log((double) played.score() / own.score())) > Math.log(FITTING_FACTOR))
                .orElse(own);
    }
}
