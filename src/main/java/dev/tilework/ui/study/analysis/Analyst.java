package dev.tilework.ui.study.analysis;

import dev.tilework.history.GameRecord;
import dev.tilework.storage.Journal;
import dev.tilework.twenty48.History;
import dev.tilework.ui.game.session.Assistance;
import dev.tilework.ui.game.session.ReplaySession;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.Page;
import java.util.Optional;
import java.util.function.DoublePredicate;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** The review of the game in the replay session, for whichever page shows it. */
public final class Analyst {
    private final ReplaySession replays;
    private final Examiner examiner;
    private final Assistance assistance;
    private final Worker longJobs;
    private final ReadOnlyObjectWrapper<Analysis> analysis = new ReadOnlyObjectWrapper<>(new Analysis.NotStarted());
    private final LatestRequest review = new LatestRequest();
    private @Nullable History studied;

    public Analyst(
            ReplaySession replays, Examiner examiner, Assistance assistance, Worker longJobs, Navigator navigator) {
        this.replays = replays;
        this.examiner = examiner;
        this.assistance = assistance;
        this.longJobs = longJobs;
        replays.request().subscribe((before, request) -> forgetOtherGame());
        navigator.page().subscribe((before, page) -> {
            if (page != Page.REVIEW && page != Page.REPLAY) {
                cancel();
            }
        });
    }

    public ReadOnlyObjectProperty<Analysis> analysis() {
        return analysis.getReadOnlyProperty();
    }

    public Optional<Findings> findings() {
        return analysis.get().result();
    }

    /** Starts the review, unless that would count as help that was not asked for. */
    public void startIfFree() {
        forgetOtherGame();
        if (Assistance.isFreeToStudy(replays.journal().record())) {
            start();
        }
    }

    public void start() {
        forgetOtherGame();
        Journal<GameRecord> journal = replays.journal();
        if (analysis.get() instanceof Analysis.NotStarted) {
            assistance.giveIfUnfinished(journal, () -> run(journal));
        }
    }

    public void cancel() {
        if (analysis.get() instanceof Analysis.Running) {
            review.cancel();
            analysis.set(new Analysis.NotStarted());
        }
    }

    private void forgetOtherGame() {
        History history = replays.journal().record().history();
        if (!history.equals(studied)) {
            studied = history;
            review.cancel();
            analysis.set(new Analysis.NotStarted());
        }
    }

    private void run(Journal<GameRecord> journal) {
        LatestRequest.Ticket ticket = review.next();
        GameRecord record = journal.record();
        DoublePredicate progress = longJobs.progress(ticket, share -> analysis.set(new Analysis.Running(share)));
        analysis.set(new Analysis.Running(0));
        longJobs.run(
                ticket,
                () -> examiner.examine(journal.id(), record, progress::test),
                done -> done.ifPresent(findings -> analysis.set(new Analysis.Done(findings))),
                this::cancel);
    }
}
