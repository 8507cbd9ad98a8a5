package dev.tilework.ui.study.exercise;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.level.Level;
import dev.tilework.coach.review.Fault;
import dev.tilework.grid.Direction;
import dev.tilework.learn.Mishap;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Move;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Turn;
import dev.tilework.ui.game.session.BoardUpdate;
import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.PageModel;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.study.advice.Consultation;
import dev.tilework.ui.study.advice.Question;
import dev.tilework.ui.study.advice.Viewpoint;
import dev.tilework.ui.study.board.Sandbox;
import dev.tilework.ui.study.task.Task;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Runs tasks, one after another and move by move. */
public final class ExerciseViewModel implements PageModel.Of<Route.Exercise> {
    private static final int MOVES_SHOWN = 5;
    private static final long STEP_MILLIS = 1100;
    private static final long UNFOLDING_MILLIS = 1500;

    private final Sandbox sandbox;
    private final Consultation coach;
    private final Supplier<Level> level;
    private final Navigator navigator;
    private final Timekeeper time;
    private final Messages messages;
    private final ObjectProperty<Attempt> attempt = new SimpleObjectProperty<>();
    private final ObjectProperty<Advice> advice = new SimpleObjectProperty<>(Advice.NONE);
    private final ObjectProperty<Optional<Fault>> reason = new SimpleObjectProperty<>(Optional.empty());
    private final LatestRequest explaining = new LatestRequest();
    private final LatestRequest showing = new LatestRequest();
    private Runnable endShowing = () -> {};

    public ExerciseViewModel(
            Sandbox sandbox,
            Consultation coach,
            Supplier<Level> level,
            Navigator navigator,
            Timekeeper time,
            Messages messages) {
        this.sandbox = sandbox;
        this.coach = coach;
        this.level = level;
        this.navigator = navigator;
        this.time = time;
        this.messages = messages;
    }

    ObservableValue<BoardUpdate> board() {
        return sandbox.board();
    }

    ObservableValue<Attempt> attempt() {
        return attempt;
    }

    ObservableValue<Answer> answer() {
        return messages.bind(
                () -> new ExerciseText(attempt.get(), sandbox.game(), advice.get(), reason.get(), messages).answer(),
                attempt,
                advice,
                reason);
    }

    @Override
    public void opened(Route.Exercise route) {
        set(Attempt.at(route.tasks(), route.first()));
    }

    @Override
    public void hidden() {
        stopShowing();
    }

    void move(Direction direction) {
        Attempt now = attempt.get();
        if (!now.asking() || sandbox.game().play(direction).isEmpty()) {
            sandbox.refuse(direction);
        } else if (now.asked().right().contains(direction)) {
            playRight(credited(true), direction);
        } else if (now.asked().wrong().contains(direction)) {
            playWrong(credited(false), direction);
        } else {
            sandbox.refuse(direction);
            attempt.set(now.met(Attempt.Reply.NEITHER, direction));
        }
    }

    /** Points out the move. */
    void hint() {
        if (attempt.get().asking()) {
            attempt.set(credited(false)
                    .met(Attempt.Reply.HINT, attempt.get().asked().best()));
        }
    }

    /** Takes a wrong move back, or else sets the same position again. */
    void retry() {
        Attempt now = attempt.get();
        if (now.isWrong()) {
            stopShowing();
            sandbox.seek(now.step());
            attempt.set(now.asking(now.step()));
        } else {
            set(now.asking(0));
        }
    }

    /** Does whatever comes next: a hint, its move, the end of a wrong line, another try, the next task, or the way back. */
    void proceed() {
        Attempt now = attempt.get();
        switch (now.reply()) {
            case NONE, NEITHER -> hint();
            case HINT -> move(now.asked().best());
            case UNFOLDING -> stopShowing();
            case WRONG -> retry();
            case SOLVED, SHOWING -> {
                if (now.isLast()) {
                    navigator.back();
                } else {
                    set(Attempt.at(now.tasks(), now.index() + 1));
                }
            }
        }
    }

    /** Lets the coach play on from the answer, and then comes back to it. */
    void showHow() {
        stopShowing();
        Attempt solved = attempt.get();
        History answered = sandbox.history();
        endShowing = () -> {
            sandbox.jumpTo(answered);
            attempt.set(solved);
        };
        LatestRequest.Ticket ticket = showing.next();
        coach.ask(
                ticket,
                new Question.PlayOn(
                        sandbox.game(),
                        MOVES_SHOWN,
                        new Viewpoint(level.get(), solved.task().home())),
                turns -> show(turns.orElse(List.of()).iterator(), ticket));
    }

    void practise() {
        navigator.open(new Route.Practice(attempt.get().task().start()));
    }

    private void set(Attempt next) {
        stopShowing();
        explaining.cancel();
        sandbox.start(next.task().start());
        attempt.set(next);
    }

    private void playRight(Attempt now, Direction direction) {
        now.asked()
                .newTile()
                .ifPresentOrElse(
                        tile -> sandbox.play(new Move(direction, tile, Move.UNTIMED)), () -> sandbox.move(direction));
        if (now.step() + 1 < now.task().steps().size()) {
            attempt.set(now.asking(now.step() + 1));
        } else {
            explain(now.task().played());
            attempt.set(now.met(Attempt.Reply.SOLVED, direction));
            now.task().solved();
        }
    }

    private void playWrong(Attempt now, Direction direction) {
        Optional<Mishap> mishap = now.asked().mishap(direction);
        if (mishap.isEmpty()) {
            sandbox.move(direction);
            explain(Optional.of(direction));
            attempt.set(now.met(Attempt.Reply.WRONG, direction));
            return;
        }
        Iterator<Move> line = mishap.get().moves().iterator();
        endShowing = () -> {
            line.forEachRemaining(sandbox::play);
            attempt.set(now.met(Attempt.Reply.WRONG, direction));
        };
        attempt.set(now.met(Attempt.Reply.UNFOLDING, direction));
        unfold(line, showing.next());
    }

    private void unfold(Iterator<Move> line, LatestRequest.Ticket ticket) {
        sandbox.play(line.next());
        if (line.hasNext()) {
            time.after(UNFOLDING_MILLIS, ticket.guard(() -> unfold(line, ticket)));
        } else {
            stopShowing();
        }
    }

    private Attempt credited(boolean rightly) {
        Attempt now = attempt.get();
        if (now.firstTry().isPresent()) {
            return now;
        }
        now.task().answered(rightly);
        return now.credited(rightly);
    }

    private void explain(Optional<Direction> worse) {
        Task task = attempt.get().task();
        Direction best = attempt.get().asked().best();
        Board board = task.start().board();
        Rules rules = task.start().rules();
        LatestRequest.Ticket ticket = explaining.next();
        reason.set(Optional.empty());
        advice.set(task.advice().orElse(Advice.NONE));
        if (task.moral().isEmpty()) {
            worse.ifPresent(
                    move -> coach.ask(ticket, new Question.Why(board, rules, move, best, task.home()), reason::set));
            if (task.advice().isEmpty()) {
                coach.ask(
                        ticket,
                        new Question.Study(board, rules, new Viewpoint(level.get(), task.home())),
                        found -> found.ifPresent(advice::set));
            }
        }
    }

    private void show(Iterator<Turn> turns, LatestRequest.Ticket ticket) {
        if (turns.hasNext()) {
            Direction direction = turns.next().direction();
            sandbox.move(direction);
            attempt.set(attempt.get().met(Attempt.Reply.SHOWING, direction));
            time.after(turns.hasNext() ? STEP_MILLIS : 2 * STEP_MILLIS, ticket.guard(() -> show(turns, ticket)));
        } else {
            stopShowing();
        }
    }

    private void stopShowing() {
        showing.cancel();
        endShowing.run();
        endShowing = () -> {};
    }
}
