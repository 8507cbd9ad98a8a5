package dev.tilework.ui.analysis;

import dev.tilework.coach.Coach;
import dev.tilework.history.GameRecord;
import dev.tilework.storage.Journal;
import dev.tilework.twenty48.History;
import dev.tilework.ui.session.Assistance;
import dev.tilework.ui.session.ReplaySession;
import dev.tilework.ui.tasks.LatestRequest;
import dev.tilework.ui.tasks.Worker;
import java.util.function.DoublePredicate;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** Has the coach review the game in the replay session. */
public final class Analyst {
    private final ReplaySession replays;
    private final Coach coach;
    private final Assistance assistance;
    private final Worker longJobs;
    private final ReadOnlyObjectWrapper<Analysis> analysis = new ReadOnlyObjectWrapper<>(new Analysis.NotStarted());
    private final LatestRequest review = new LatestRequest();
    private @Nullable History studied;

    public Analyst(ReplaySession replays, Coach coach, Assistance assistance, Worker longJobs) {
        this.replays = replays;
        this.coach = coach;
        this.assistance = assistance;
        this.longJobs = longJobs;
    }

    public ReadOnlyObjectProperty<Analysis> analysis() {
        return analysis.getReadOnlyProperty();
    }

    /** Turns to the session's game, and reviews it unless that would count as help that was not asked for. */
    public void attend() {
        ReplaySession.Request request = replays.request().get();
        GameRecord record = request.journal().record();
        if (!record.history().equals(studied)) {
            studied = record.history();
            review.cancel();
            analysis.set(new Analysis.NotStarted());
        }
        if (request.purpose() == ReplaySession.Purpose.REVIEW || Assistance.isFreeToStudy(record)) {
            start();
        }
    }

    public void start() {
        Journal<GameRecord> journal = replays.request().get().journal();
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

    private void run(Journal<GameRecord> journal) {
        LatestRequest.Ticket ticket = review.next();
        History history = journal.record().history();
        DoublePredicate progress = longJobs.progress(ticket, share -> analysis.set(new Analysis.Running(share)));
        analysis.set(new Analysis.Running(0));
        longJobs.run(
                ticket,
                () -> coach.review(history, progress::test),
                done -> done.ifPresent(result -> analysis.set(new Analysis.Done(result))),
                this::cancel);
    }
}
