package dev.tilework.ui.study.training;

import dev.tilework.coach.level.Corner;
import dev.tilework.coach.level.Home;
import dev.tilework.coach.level.Level;
import dev.tilework.grid.Direction;
import dev.tilework.learn.Journey;
import dev.tilework.learn.RecentGames;
import dev.tilework.learn.Rule;
import dev.tilework.learn.Setup;
import dev.tilework.learn.Training;
import dev.tilework.learn.Transcript;
import dev.tilework.storage.GameShelf;
import dev.tilework.ui.game.session.BoardUpdate;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.PageModel;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.study.advice.Consultation;
import dev.tilework.ui.study.board.Sandbox;
import java.time.ZoneId;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** A drill, played from random starts. */
public final class TrainingViewModel implements PageModel.Of<Route.Training> {
    private final Sandbox sandbox;
    private final LongSupplier seeds;
    private final Consultation coach;
    private final Supplier<Level.Rated> level;
    private final Transcript transcript;
    private final GameShelf games;
    private final Worker disk;
    private final Navigator navigator;
    private final Timekeeper time;
    private final ReadOnlyObjectWrapper<Optional<Run>> run = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final LatestRequest asking = new LatestRequest();
    private long shownAt;

    private record Plan(Training drill, Corner corner, int wins) {}

    public TrainingViewModel(
            LongSupplier seeds,
            Consultation coach,
            Supplier<Level.Rated> level,
            Transcript transcript,
            GameShelf games,
            Worker disk,
            Navigator navigator,
            Timekeeper time) {
        this.seeds = seeds;
        this.coach = coach;
        this.level = level;
        this.transcript = transcript;
        this.games = games;
        this.disk = disk;
        this.navigator = navigator;
        this.time = time;
        sandbox = new Sandbox(seeds);
    }

    ObservableValue<BoardUpdate> board() {
        return sandbox.board();
    }

    /** Is empty while the player's progress is being read. */
    ObservableValue<Optional<Run>> run() {
        return run.getReadOnlyProperty();
    }

    @Override
    public void opened(Route.Training route) {
        run.set(Optional.empty());
        sandbox.start(Setup.of(sandbox.game()).cleared());
        ZoneId zone = time.now().getZone();
        Level.Rated own = level.get();
        disk.run(asking.next(), () -> plan(route, own, zone), this::deal);
    }

    private Plan plan(Route.Training route, Level.Rated own, ZoneId zone) {
        Journey journey = Journey.read(transcript, games, zone);
        Training drill = new Training(route.habit(), route.tile().orElseGet(() -> journey.tileFor(own)));
        return new Plan(
                drill,
                journey.corner().orElseGet(() -> new RecentGames(games).home().corner()),
                transcript.wins(drill));
    }

    void move(Direction direction) {
        underWay()
                .ifPresent(before -> sandbox.move(direction).ifPresent(turn -> {
                    Run after = before.after(turn, time.millis() - shownAt);
                    if (after.wins() > before.wins()) {
                        disk.run(() -> transcript.win(after.drill()));
                    }
                    set(after);
                }));
    }

    void hint() {
        underWay()
                .ifPresent(now -> coach.ask(
                        asking.next(),
                        new WithinRule(now.board(), now.rule(), now.drill().tile()),
                        move -> run.set(Optional.of(now.showing(move)))));
    }

    void startAgain() {
        run.get()
                .ifPresent(
                        last -> deal(new Plan(last.drill(), last.rule().home().corner(), last.wins())));
    }

    /** Goes on from a try that is over: to the next, or back once the drill is done. */
    void proceed() {
        run.get().filter(Run::isOver).ifPresent(ended -> {
            if (ended.completes()) {
                navigator.back();
            } else {
                startAgain();
            }
        });
    }

    private Optional<Run> underWay() {
        return run.get().filter(now -> !now.isOver());
    }

    private void deal(Plan plan) {
        Setup start = plan.drill().start(plan.corner(), seeds.getAsLong());
        sandbox.start(start);
        set(new Run(
                plan.drill(),
                new Rule(plan.drill().habit(), new Home(plan.corner(), false)),
                start.board(),
                plan.wins()));
    }

    private void set(Run next) {
        asking.cancel();
        shownAt = time.millis();
        run.set(Optional.of(next));
    }
}
