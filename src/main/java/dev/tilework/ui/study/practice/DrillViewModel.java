package dev.tilework.ui.study.practice;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.level.Corner;
import dev.tilework.coach.level.Home;
import dev.tilework.grid.Direction;
import dev.tilework.learn.Aim;
import dev.tilework.learn.Drill;
import dev.tilework.learn.Setup;
import dev.tilework.learn.Transcript;
import dev.tilework.twenty48.Game;
import dev.tilework.ui.game.session.BoardUpdate;
import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.kit.answer.MoveMark;
import dev.tilework.ui.kit.answer.Tone;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.PageModel;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.study.advice.Consultation;
import dev.tilework.ui.study.advice.Question;
import dev.tilework.ui.study.board.Sandbox;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** An endgame, played from random starts and scored by the exact solver. */
public final class DrillViewModel implements PageModel.Of<Route.Endgame> {
    private final Sandbox sandbox;
    private final LongSupplier seeds;
    private final Consultation coach;
    private final Transcript transcript;
    private final Worker disk;
    private final Messages messages;

    private final Scorekeeper scorekeeper;
    private final ReadOnlyObjectWrapper<Drill> drill = new ReadOnlyObjectWrapper<>(Drill.TO_2048);
    private final ReadOnlyObjectWrapper<Optional<Direction>> arrow = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final LatestRequest hinting = new LatestRequest();
    private final ObservableValue<String> title;
    private Home home = new Home(Corner.BOTTOM_LEFT, false);

    public DrillViewModel(
            LongSupplier seeds, Consultation coach, Transcript transcript, Worker disk, Messages messages) {
        this.seeds = seeds;
        this.coach = coach;
        this.transcript = transcript;
        this.disk = disk;
        this.messages = messages;
        sandbox = new Sandbox(seeds);

        scorekeeper = new Scorekeeper(sandbox, coach, this::study, this::store);

        title = messages.bind(() -> messages.name(drill.get()), drill);
        sandbox.board().subscribe(update -> {
            hinting.cancel();
            arrow.set(Optional.empty());
        });
    }

    public ReadOnlyObjectProperty<BoardUpdate> board() {
        return sandbox.board();
    }

    ReadOnlyObjectProperty<Scoresheet> sheet() {
        return scorekeeper.sheet();
    }

    ObservableValue<Answer> answer() {
        return messages.bind(this::read, scorekeeper.sheet(), coach.share(), arrow);
    }

    ObservableValue<List<ScoresheetText.Figure>> tally() {
        return messages.bind(() -> new ScoresheetText(sheet().get(), messages).figures(), sheet());
    }

    ObservableValue<String> title() {
        return title;
    }

    @Override
    public void opened(Route.Endgame route) {
        drill.set(route.drill());
        home = route.home();
        sandbox.start(route.drill().start(home, seeds.getAsLong()));
        scorekeeper.beginAfresh(route.earlier());
    }

    @Override
    public void shown() {
        if (!isSolved()) {
            scorekeeper.begin();
        }
    }

    /** Leaving is also the way to stop a solve. */
    @Override
    public void hidden() {
        scorekeeper.rest();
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
            sandbox.start(drill.get().start(home, seeds.getAsLong()));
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
        if (isUndecided()) {
            scorekeeper.discount();
            coach.ask(hinting.next(), study(sandbox.game()), advice -> arrow.set(advice.flatMap(Advice::best)));
        }
    }

    Setup position() {
        return Setup.of(sandbox.game());
    }

    private boolean isSolved() {
        return sheet().get().studied();
    }

    private Question<Advice> study(Game game) {
        return new HeldStudy(game.board(), game.rules(), drill.get().goal());
    }

    /** Without room for its table the coach only estimates, and such an attempt is not on a par with the others. */
    private void store(Scorekeeper.Counted counted) {
        Drill played = drill.get();
        if (counted.aim() instanceof Aim.Endgame) {
            disk.run(() -> transcript.add(played, counted.attempt()));
        }
    }

    private Answer read() {
        Scoresheet sheet = sheet().get();
        ScoresheetText words = new ScoresheetText(sheet, messages);
        if (sheet.challenge().isEmpty() && !sheet.studied()) {
            String solving =
                    messages.get("drillSolving", messages.percent(coach.share().get()));
            return new Answer(solving, Tone.PLAIN, messages.get("drillSolvingOnce"));
        }
        Answer graded = words.verdict()
                .saying(words.note())
                .marking(arrow.get().map(best -> new MoveMark(best, Tone.GOOD)).stream()
                        .toList());
        return sheet.end().map(end -> words.ended(graded, end.ending())).orElse(graded);
    }
}
