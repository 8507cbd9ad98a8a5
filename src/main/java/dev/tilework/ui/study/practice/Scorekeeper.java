package dev.tilework.ui.study.practice;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.review.Verdict;
import dev.tilework.learn.Aim;
import dev.tilework.learn.Challenge;
import dev.tilework.learn.Ending;
import dev.tilework.learn.Tally;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Turn;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.study.advice.Consultation;
import dev.tilework.ui.study.advice.Question;
import dev.tilework.ui.study.board.Sandbox;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/**
 * Grades the moves in a sandbox, sees when an attempt ends, and tallies attempts against the coach's figure. An attempt
 * counts once, and only if nothing took the luck or the work out of it before it ended.
 */
final class Scorekeeper {
    private final Sandbox sandbox;
    private final Consultation coach;
    private final Function<Game, Question<Advice>> study;
    private final LatestRequest attempts = new LatestRequest();
    private final Consumer<Counted> onCounted;
    private final ReadOnlyObjectWrapper<Scoresheet> sheet = new ReadOnlyObjectWrapper<>();
    private LatestRequest.Ticket attempt = attempts.next();
    private boolean studied;
    private Optional<Challenge> challenge = Optional.empty();
    private Optional<Scoresheet.End> end = Optional.empty();
    private Optional<Verdict> lastMove = Optional.empty();
    private boolean counts;
    private boolean tallied;
    private int furthestMove;
    private Tally tally = Tally.NONE;
    private Form form = Form.NONE;

    /** An attempt that has just gone into the tally. */
    record Counted(Aim aim, Tally attempt) {}

    Scorekeeper(
            Sandbox sandbox, Consultation coach, Function<Game, Question<Advice>> study, Consumer<Counted> onCounted) {
        this.sandbox = sandbox;
        this.coach = coach;
        this.study = study;
        this.onCounted = onCounted;
        announce();
    }

    ReadOnlyObjectProperty<Scoresheet> sheet() {
        return sheet.getReadOnlyProperty();
    }

    /** Turns to the first attempt at something else, whose tally so far is given. */
    void beginAfresh(Tally earlier) {
        challenge = Optional.empty();
        tally = earlier;
        form = Form.NONE;
        begin();
    }

    /** Turns to the attempt that has just been started in the sandbox. */
    void begin() {
        rest();
        studied = false;
        end = Optional.empty();
        lastMove = Optional.empty();
        counts = true;
        tallied = false;
        furthestMove = 0;
        studyStart();
        announce();
    }

    /** Asks what the start is worth: at first, and again when a solve may have made the answer exact. */
    void studyStart() {
        Game start = sandbox.history().start();
        if (start.over()) {
            adopt(Optional.empty());
        } else {
            ask(start, advice -> adopt(Challenge.of(start, advice)));
        }
    }

    void grade(Turn turn) {
        boolean isNew = turn.after().moves() > furthestMove;
        furthestMove = Math.max(furthestMove, turn.after().moves());
        ask(turn.before(), advice -> {
            Verdict verdict = new Verdict(turn.direction(), advice);
            form = isNew ? form.after(verdict) : form;
            if (turn.after().moves() <= sandbox.game().moves()) {
                lastMove = Optional.of(verdict);
            }
            announce();
        });
    }

    void moved() {
        if (studied) {
            judge(sandbox.game());
        }
        announce();
    }

    void tookBack() {
        lastMove = Optional.empty();
        end = end.filter(reached -> reached.moves() <= sandbox.game().moves());
        discount();
    }

    /** Keeps this attempt out of the tally, unless it has ended. */
    void discount() {
        counts &= end.isPresent();
        announce();
    }

    /** Drops whatever the coach has still to answer. */
    void rest() {
        attempt = attempts.next();
    }

    private void ask(Game game, Consumer<Advice> then) {
        coach.ask(attempt, study.apply(game), advice -> then.accept(advice.orElse(Advice.NONE)));
    }

    private void adopt(Optional<Challenge> found) {
        if (challenge.isPresent() && !challenge.map(Challenge::aim).equals(found.map(Challenge::aim))) {
            tally = Tally.NONE;
            tallied = false;
            end = Optional.empty();
        }
        challenge = found;
        studied = true;
        // The player need not have waited for the coach.
        History history = sandbox.history().seek(0);
        while (history.cursor() < sandbox.game().moves()) {
            history = history.seek(history.cursor() + 1);
            judge(history.current());
        }
        announce();
    }

    private void judge(Game game) {
        if (end.isEmpty()) {
            challenge.ifPresent(set -> set.aim().endingAt(game).ifPresent(ending -> finish(set, ending, game)));
        }
    }

    private void finish(Challenge set, Ending ending, Game game) {
        end = Optional.of(new Scoresheet.End(ending, game.moves()));
        if (counts && !tallied) {
            tallied = true;
            Tally attempt = set.tally(ending, game);
            tally = tally.plus(attempt);
            onCounted.accept(new Counted(set.aim(), attempt));
        }
    }

    private void announce() {
        sheet.set(new Scoresheet(studied, challenge, end, lastMove, counts, tally, form));
    }
}
