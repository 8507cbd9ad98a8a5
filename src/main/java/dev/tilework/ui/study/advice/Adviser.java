package dev.tilework.ui.study.advice;

import dev.tilework.coach.Coach;
import dev.tilework.coach.LongSolve;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.level.Home;
import dev.tilework.coach.level.Level;
import dev.tilework.twenty48.Game;
import dev.tilework.ui.game.session.BoardSession;
import dev.tilework.ui.game.session.BoardUpdate;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.study.form.PlayerLevel;
import java.util.HashSet;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Asks the coach about a session's board: an arrow at once, then chances, then a long solve where one would help. */
public final class Adviser {
    private final BoardSession session;
    private final Viewpoints viewpoints;
    private final Consultation glances;
    private final Consultation studies;
    private final Consultation solves;
    private final ReadOnlyObjectWrapper<Optional<Hint>> hint = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Solving> solving = new ReadOnlyObjectWrapper<>(new Solving.None());
    private final LatestRequest question = new LatestRequest();
    private final LatestRequest solve = new LatestRequest();

    /** Solves that were stopped or have ended, which are not started again unasked. */
    private final Set<LongSolve> declined = new HashSet<>();

    private final Set<LongSolve> failed = new HashSet<>();
    private OptionalLong goal = OptionalLong.empty();

    /** Each kind of question has a line of its own, so that an arrow never waits for a study, nor that for a solve. */
    public Adviser(BoardSession session, PlayerLevel player, Supplier<Coach> coach, Worker hints, Worker longJobs) {
        this.session = session;
        viewpoints = new Viewpoints(session, player);
        glances = new Consultation(coach, hints);
        studies = new Consultation(coach, longJobs);
        solves = new Consultation(coach, longJobs);
        session.board().subscribe((before, update) -> {
            if (!(update instanceof BoardUpdate.Blocked)) {
                dismiss();
            }
        });
        solves.share().subscribe((before, share) -> {
            if (solving.get() instanceof Solving.Running running) {
                solving.set(new Solving.Running(running.solve(), share));
            }
        });
    }

    public ReadOnlyObjectProperty<Optional<Hint>> hint() {
        return hint.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Solving> solving() {
        return solving.getReadOnlyProperty();
    }

    /** Returns the line on which positions are studied, for whoever needs the same answers. */
    public Consultation studies() {
        return studies;
    }

    /** Makes later studies be of the endgame for this goal, or leaves the goal to the coach. */
    public void aimAt(OptionalLong chosen) {
        goal = chosen;
    }

    /** Returns the question whose answer is the considered hint in a game. */
    public Question<Advice> studyOf(Game game) {
        return goal.isPresent()
                ? new Question.StudyFor(game.board(), game.rules(), goal.getAsLong())
                : new Question.Study(game.board(), game.rules(), viewpoints.on(game.board()));
    }

    public Viewpoints viewpoints() {
        return viewpoints;
    }

    /** Gets the coach ready for a hint that looks about to be asked for. */
    public void prepare() {
        viewpoints.whenKnown(() -> glances.ask(LatestRequest.Ticket.ALWAYS, glance(), unshown -> {}));
    }

    public void ask() {
        LatestRequest.Ticket ticket = question.next();
        viewpoints.whenKnown(ticket.guard(() -> glances.ask(ticket, glance(), first -> {
            hint.set(first);
            if (first.filter(given -> !given.considered()).isPresent()) {
                study();
            }
        })));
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
            solving.set(hint.get().isPresent() ? new Solving.Offered(running.solve(), false) : new Solving.None());
        }
    }

    /** Stops all work, for a screen that is going away. Other screens may solve or clear tables meanwhile. */
    public void rest() {
        dismiss();
        solve.cancel();
        solving.set(new Solving.None());
        forget();
    }

    private Question.Glance glance() {
        Viewpoint viewpoint = viewpoints.on(session.game().board());
        return new Question.Glance(
                session.game().board(),
                session.game().rules(),
                goal.isPresent() ? new Viewpoint(Level.BEST, viewpoint.home()) : viewpoint);
    }

    private void study() {
        Game game = session.game();
        LatestRequest.Ticket ticket = question.next();
        Home home = viewpoints.on(game.board()).home();
        studies.ask(
                ticket,
                studyOf(game),
                found -> found.ifPresentOrElse(
                        advice -> glances.ask(
                                ticket,
                                new Question.WhyBest(game.board(), game.rules(), advice, home),
                                merit -> hint.set(Optional.of(new Hint(advice, merit, true)))),
                        this::dismiss));
        studies.ask(
                ticket,
                goal.isPresent()
                        ? new Question.SolvableFor(game.board(), game.rules(), goal.getAsLong())
                        : new Question.Solvable(game.board(), game.rules()),
                found -> found.ifPresent(this::consider));
    }

    private void consider(LongSolve longSolve) {
        if (solving.get() instanceof Solving.Running) {
            return;
        }
        if (longSolve.waitsToBeAsked() || declined.contains(longSolve)) {
            solving.set(new Solving.Offered(longSolve, failed.contains(longSolve)));
        } else {
            start(longSolve);
        }
    }

    private void start(LongSolve longSolve) {
        failed.remove(longSolve);
        solving.set(new Solving.Running(longSolve, 0));
        solves.ask(solve.next(), new Question.Solve(longSolve), solved -> {
            declined.add(longSolve);
            if (solved.isEmpty()) {
                failed.add(longSolve);
            }
            forget();
            solving.set(new Solving.None());
            if (hint.get().isPresent()) {
                study();
            }
        });
    }

    private void forget() {
        glances.forget();
        studies.forget();
        solves.forget();
    }
}
