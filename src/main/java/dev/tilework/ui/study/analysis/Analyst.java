package dev.tilework.ui.study.analysis;

import dev.tilework.coach.level.Level;
import dev.tilework.history.GameRecord;
import dev.tilework.storage.Journal;
import dev.tilework.twenty48.History;
import dev.tilework.ui.game.session.Assistance;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.study.form.Authorship;
import dev.tilework.ui.study.form.PlayerLevel;
import java.util.Optional;
import java.util.function.DoublePredicate;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** The review of one game at a time. The summary and the viewer share it, so that it goes on between them. */
public final class Analyst {
    private final Examiner examiner;
    private final PlayerLevel player;
    private final Assistance assistance;
    private final Worker longJobs;
    private final Navigator navigator;
    private final ReadOnlyObjectWrapper<Analysis> analysis = new ReadOnlyObjectWrapper<>(new Analysis.NotStarted());
    private final LatestRequest review = new LatestRequest();
    private @Nullable History studied;
    private Optional<Level> studiedAt = Optional.empty();

    public Analyst(Examiner examiner, PlayerLevel player, Assistance assistance, Worker longJobs, Navigator navigator) {
        this.examiner = examiner;
        this.player = player;
        this.assistance = assistance;
        this.longJobs = longJobs;
        this.navigator = navigator;
        navigator.visit().subscribe((before, visit) -> {
            if (!(visit.route() instanceof Route.Summary || visit.route() instanceof Route.Replay)) {
                cancel();
            }
        });
    }

    public ReadOnlyObjectProperty<Analysis> analysis() {
        return analysis.getReadOnlyProperty();
    }

    /** Returns what is known of these very moves, which is nothing while another game is under review. */
    public Analysis of(History moves) {
        return moves.equals(studied) ? analysis.get() : new Analysis.NotStarted();
    }

    /** Starts the review, unless that would count as help that was not asked for. */
    public void startIfFree(Journal<GameRecord> game) {
        turnTo(game);
        if (Assistance.isFreeToStudy(game.record())) {
            start(game);
        }
    }

    /** Starts a review that nobody asked for, if the player is still at the game. */
    public void startUnlessBusy(Journal<GameRecord> game) {
        if (navigator.route() == Page.PLAY) {
            startIfFree(game);
        }
    }

    public void start(Journal<GameRecord> game) {
        turnTo(game);
        if (analysis.get() instanceof Analysis.NotStarted) {
            assistance.giveIfUnfinished(game, () -> run(game));
        }
    }

    /** Marks an imported game as the player's own, or takes the mark off, and draws the consequences. */
    public void claim(Journal<GameRecord> game, boolean mine) {
        new Authorship(examiner.store()).claim(game.id(), mine);
        examine(game, review.next());
    }

    public void cancel() {
        if (analysis.get() instanceof Analysis.Running) {
            review.cancel();
            analysis.set(new Analysis.NotStarted());
        }
    }

    private void turnTo(Journal<GameRecord> game) {
        History history = game.record().history();
        if (!history.equals(studied) || !player.chosen().equals(studiedAt)) {
            studied = history;
            studiedAt = player.chosen();
            review.cancel();
            analysis.set(new Analysis.NotStarted());
        }
    }

    private void run(Journal<GameRecord> journal) {
        LatestRequest.Ticket ticket = review.next();
        analysis.set(new Analysis.Running(0));
        player.whenKnown(ticket.guard(() -> examine(journal, ticket)));
    }

    private void examine(Journal<GameRecord> journal, LatestRequest.Ticket ticket) {
        GameRecord record = journal.record();
        Optional<Level> chosen = player.chosen();
        Level.Rated own = player.own();
        DoublePredicate progress = longJobs.progress(ticket, share -> analysis.set(new Analysis.Running(share)));
        longJobs.run(
                ticket,
                () -> examiner.examine(journal.id(), record, chosen, own, progress::test),
                done -> done.ifPresent(findings -> {
                    analysis.set(new Analysis.Done(findings));
                    player.refresh();
                }),
                this::cancel);
    }
}
