package dev.tilework.ui.study.practice;

import dev.tilework.coach.Coach;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.grid.Direction;
import dev.tilework.learn.Aim;
import dev.tilework.learn.Drill;
import dev.tilework.learn.Habit;
import dev.tilework.learn.Setup;
import dev.tilework.learn.Tally;
import dev.tilework.learn.Transcript;
import dev.tilework.twenty48.Game;
import dev.tilework.ui.game.session.BoardUpdate;
import dev.tilework.ui.game.session.Sandbox;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.kit.text.Messages;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** An endgame, played from random starts and scored by the exact solver. */
public final class DrillViewModel {
    private final Sandbox sandbox;
    private final LongSupplier seeds;
    private final Coach coach;
    private final Transcript transcript;
    private final Worker disk;
    private final Messages messages;
    private final Studies studies;
    private final Scorekeeper scorekeeper;
    private final ReadOnlyObjectWrapper<Drill> drill = new ReadOnlyObjectWrapper<>(Drill.TO_2048);
    private final ReadOnlyObjectWrapper<Optional<Direction>> arrow = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ObservableValue<Readout> readout;
    private final ObservableValue<String> title;
    private Habit habit = Habit.USUAL;

    public DrillViewModel(
            LongSupplier seeds, Coach coach, Worker longJobs, Transcript transcript, Worker disk, Messages messages) {
        this.seeds = seeds;
        this.coach = coach;
        this.transcript = transcript;
        this.disk = disk;
        this.messages = messages;
        sandbox = new Sandbox(seeds);
        studies = new Studies(longJobs);
        scorekeeper = new Scorekeeper(sandbox, studies, this::method, this::store);
        readout = messages.bind(this::read, scorekeeper.sheet(), studies.share());
        title = messages.bind(() -> messages.name(drill.get()), drill);
        sandbox.board().subscribe(update -> arrow.set(Optional.empty()));
    }

    public ReadOnlyObjectProperty<BoardUpdate> board() {
        return sandbox.board();
    }

    ReadOnlyObjectProperty<Scoresheet> sheet() {
        return scorekeeper.sheet();
    }

    ReadOnlyObjectProperty<Optional<Direction>> arrow() {
        return arrow.getReadOnlyProperty();
    }

    ObservableValue<Readout> readout() {
        return readout;
    }

    ObservableValue<String> title() {
        return title;
    }

    public void start(Drill chosen, Habit layout, Tally earlier) {
        drill.set(chosen);
        habit = layout;
        sandbox.start(chosen.start(habit, seeds.getAsLong()));
        scorekeeper.beginAfresh(earlier);
    }

    void shown() {
        if (sandbox.game().over() && sandbox.game().moves() == 0) {
            disk.run(() -> transcript.tally(Drill.TO_2048), earlier -> start(Drill.TO_2048, habit, earlier));
        } else if (!isSolved()) {
            scorekeeper.begin();
        }
    }

    /** Leaving is also the way to stop a solve. */
    void hidden() {
        studies.cancel();
    }

    /** Once the attempt has ended the chain can still be folded, but there is no endgame left to grade by. */
    void move(Direction direction) {
        if (isSolved()) {
            sandbox.move(direction).ifPresent(turn -> {
                if (isUndecided()) {
                    scorekeeper.grade(turn);
                }
                scorekeeper.moved();
            });
        }
    }

    void newStart() {
        if (isSolved()) {
            sandbox.start(drill.get().start(habit, seeds.getAsLong()));
            scorekeeper.begin();
        }
    }

    boolean canUndo() {
        return sandbox.canUndo();
    }

    void undo() {
        if (canUndo()) {
            sandbox.undo();
            scorekeeper.tookBack();
        }
    }

    boolean isUndecided() {
        return isSolved() && sheet().get().end().isEmpty();
    }

    void hint() {
        Game asked = sandbox.game();
        if (isUndecided()) {
            scorekeeper.discount();
            studies.ask(
                    method(), asked, advice -> arrow.set(advice.best().filter(best -> asked.equals(sandbox.game()))));
        }
    }

    Setup position() {
        return Setup.of(sandbox.game());
    }

    private boolean isSolved() {
        return sheet().get().studied();
    }

    private Studies.Method method() {
        long goal = drill.get().goal();
        return (board, rules, progress) ->
                coach.study(board, rules, goal, progress).map(DrillViewModel::holding);
    }

    /** Breaking the formation ends an attempt, so here it is never advised, nor is another move graded against it. */
    private static Advice holding(Advice advice) {
        List<RatedMove> exact = advice.moves().stream()
                .filter(move -> move.outlook() instanceof Outlook.ExactChance)
                .toList();
        if (exact.isEmpty()) {
            return advice;
        }
        Map<Direction, Double> shares = new HashMap<>(advice.sharesLost());
        boolean bestHolds = exact.get(0).equals(advice.moves().get(0));
        shares.keySet()
                .retainAll(bestHolds ? exact.stream().map(RatedMove::direction).toList() : List.of());
        return new Advice(exact, advice.unit(), shares);
    }

    /** Without room for its table the coach only estimates, and such an attempt is not on a par with the others. */
    private void store(Scorekeeper.Counted counted) {
        Drill played = drill.get();
        if (counted.aim() instanceof Aim.Endgame) {
            disk.run(() -> transcript.add(played, counted.attempt()));
        }
    }

    private Readout read() {
        Scoresheet sheet = sheet().get();
        ScoresheetText words = new ScoresheetText(sheet, messages);
        if (sheet.challenge().isEmpty() && !sheet.studied()) {
            String solving = messages.get(
                    "drillSolving", messages.percent(studies.share().get()));
            return words.graded(new Readout.Headline(solving), messages.get("drillSolvingOnce"));
        }
        return words.graded(sheet.end().map(end -> words.ending(end.ending())).orElseGet(words::verdict), words.note());
    }
}
