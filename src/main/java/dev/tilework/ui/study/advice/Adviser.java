package dev.tilework.ui.study.advice;

import dev.tilework.coach.Coach;
import dev.tilework.coach.LongSolve;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.twenty48.Game;
import dev.tilework.ui.game.session.BoardSession;
import dev.tilework.ui.game.session.BoardUpdate;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.kit.tasks.Worker;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoublePredicate;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Asks the coach about a session's board: an arrow at once, then chances, then a long solve where one would help. */
public final class Adviser {
    private static final int HINT_MILLIS = 40;
    private static final int HURRIED_HINT_MILLIS = 2;

    private final BoardSession session;
    private final Coach coach;
    private final Worker hints;
    private final Worker longJobs;
    private final Timekeeper time;
    private final ReadOnlyObjectWrapper<Optional<Hint>> hint = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Solving> solving = new ReadOnlyObjectWrapper<>(new Solving.None());
    private final LatestRequest question = new LatestRequest();
    private final LatestRequest solve = new LatestRequest();

    /** Solves that were stopped or failed, which are not started again unasked. */
    private final Set<LongSolve> declined = new HashSet<>();

    private record Study(Optional<Advice> advice, Optional<LongSolve> longSolve) {}

    public Adviser(BoardSession session, Coach coach, Worker hints, Worker longJobs, Timekeeper time) {
        this.session = session;
        this.coach = coach;
        this.hints = hints;
        this.longJobs = longJobs;
        this.time = time;
        session.board().subscribe((before, update) -> {
            if (!(update instanceof BoardUpdate.Blocked)) {
                dismiss();
            }
        });
    }

    public ReadOnlyObjectProperty<Optional<Hint>> hint() {
        return hint.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Solving> solving() {
        return solving.getReadOnlyProperty();
    }

    /** Gets the coach ready for a hint that looks about to be asked for. */
    public void prepare() {
        Game game = session.game();
        hints.run(() -> coach.prepare(game.board(), game.rules()));
    }

    public void ask() {
        Game game = session.game();
        // Time spent loading the weights comes off the thinking, so that the first hint is not slow twice over.
        long due = time.millis() + HINT_MILLIS;
        Worker.Job<Advice> quickly = () -> {
            coach.prepare(game.board(), game.rules());
            return coach.hint(game.board(), game.rules(), Budget.millis((double)
                    Math.max(HURRIED_HINT_MILLIS, due - time.millis())));
        };
        hints.run(question.next(), quickly, advice -> {
            hint.set(Optional.of(new Hint(advice, false)));
            study();
        });
    }

    /** Takes the hint away. A long solve goes on, since later positions of the same endgame need it too. */
    public void dismiss() {
        question.cancel();
        hint.set(Optional.empty());
        if (solving.get() instanceof Solving.Offered) {
            solving.set(new Solving.None());
        }
    }

    /** Starts the long solve that is on offer, or stops the one that is running. */
    public void toggleSolve() {
        if (solving.get() instanceof Solving.Offered offered) {
            start(offered.solve());
        } else if (solving.get() instanceof Solving.Running running) {
            declined.add(running.solve());
            solve.cancel();
            solving.set(hint.get().isPresent() ? new Solving.Offered(running.solve()) : new Solving.None());
        }
    }

    /** Stops all work, for a screen that is going away. */
    public void rest() {
        dismiss();
        solve.cancel();
        solving.set(new Solving.None());
    }

    private void study() {
        Game game = session.game();
        LatestRequest.Ticket ticket = question.next();
        longJobs.run(
                ticket,
                () -> new Study(
                        coach.study(game.board(), game.rules(), share -> ticket.stands()),
                        coach.longSolve(game.board(), game.rules())),
                study -> {
                    study.advice().ifPresent(advice -> hint.set(Optional.of(new Hint(advice, true))));
                    study.longSolve().ifPresent(this::consider);
                },
                this::dismiss);
    }

    private void consider(LongSolve longSolve) {
        if (solving.get() instanceof Solving.Running) {
            return;
        }
        if (longSolve.waitsToBeAsked() || declined.contains(longSolve)) {
            solving.set(new Solving.Offered(longSolve));
        } else {
            start(longSolve);
        }
    }

    private void start(LongSolve longSolve) {
        LatestRequest.Ticket ticket = solve.next();
        DoublePredicate progress =
                longJobs.progress(ticket, share -> solving.set(new Solving.Running(longSolve, share)));
        solving.set(new Solving.Running(longSolve, 0));
        longJobs.run(
                ticket,
                () -> coach.solve(longSolve, progress::test),
                solved -> finish(longSolve),
                () -> finish(longSolve));
    }

    private void finish(LongSolve longSolve) {
        declined.add(longSolve);
        solving.set(new Solving.None());
        if (hint.get().isPresent()) {
            study();
        }
    }
}
