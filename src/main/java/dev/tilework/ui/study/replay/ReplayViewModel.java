package dev.tilework.ui.study.replay;

import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.level.Home;
import dev.tilework.coach.review.Fault;
import dev.tilework.coach.review.Merit;
import dev.tilework.coach.review.Review;
import dev.tilework.coach.review.Verdict;
import dev.tilework.grid.Direction;
import dev.tilework.history.GameRecord;
import dev.tilework.learn.Setup;
import dev.tilework.storage.Journal;
import dev.tilework.twenty48.Game;
import dev.tilework.ui.game.session.Assistance;
import dev.tilework.ui.game.session.BoardUpdate;
import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Reel;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.GameNames;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.PageModel;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.study.advice.Consultation;
import dev.tilework.ui.study.advice.Question;
import dev.tilework.ui.study.analysis.Analysis;
import dev.tilework.ui.study.analysis.Analyst;
import dev.tilework.ui.study.analysis.Findings;
import dev.tilework.ui.study.board.Sandbox;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A stored game being played back, and the coach's review of it. */
public final class ReplayViewModel implements PageModel.Of<Route.Replay> {
    private static final int FASTEST_ANIMATED = 4;

    private final Sandbox sandbox;
    private final Analyst analyst;
    private final Consultation coach;
    private final Assistance assistance;
    private final Navigator navigator;
    private final Messages messages;
    private final Playback playback;
    private final ObjectProperty<Journal<GameRecord>> game = new SimpleObjectProperty<>();
    private final ObjectProperty<Optional<Merit>> merit = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Fault>> reason = new SimpleObjectProperty<>(Optional.empty());
    private final LatestRequest explaining = new LatestRequest();

    public ReplayViewModel(
            Sandbox sandbox,
            Analyst analyst,
            Consultation coach,
            Assistance assistance,
            Navigator navigator,
            Timekeeper time,
            Messages messages) {
        this.sandbox = sandbox;
        this.analyst = analyst;
        this.coach = coach;
        this.assistance = assistance;
        this.navigator = navigator;
        this.messages = messages;
        playback = new Playback(sandbox, time);
        playback.cursor().subscribe((before, move) -> explain());
        playback.playing().subscribe((before, playing) -> explain());
        analyst.analysis().subscribe((before, analysis) -> explain());
    }

    Reel reel() {
        return playback;
    }

    ObservableValue<BoardUpdate> board() {
        return sandbox.board();
    }

    ObservableValue<Analysis> analysis() {
        return messages.bind(this::analysed, game, analyst.analysis());
    }

    ObservableValue<String> title() {
        return messages.bind(
                () -> move() == playback.length().get()
                        ? messages.get("lastPosition")
                        : messages.get(
                                "moveOf",
                                messages.number(move() + 1L),
                                messages.number(playback.length().get())),
                playback.cursor(),
                playback.length());
    }

    ObservableValue<String> subtitle() {
        return messages.bind(
                () -> Figures.joined(
                        new GameNames(messages).title(game.get().record()),
                        messages.get("scoreIs", messages.number(sandbox.game().score()))),
                sandbox.board());
    }

    ObservableValue<Answer> answer() {
        return messages.bind(
                () -> {
                    Answer answer = new VerdictText(game.get().record(), move(), messages)
                            .answer(analysed(), reason.get(), merit.get());
                    return playback.playing().getValue() ? answer.marking(List.of()) : answer;
                },
                game,
                playback.cursor(),
                playback.playing(),
                analyst.analysis(),
                reason,
                merit);
    }

    ObservableValue<Boolean> canPractise() {
        return sandbox.board().map(update -> !sandbox.game().over());
    }

    /** A replay that runs faster than a slide would only ever show the start of each. */
    boolean tooFastToAnimate() {
        return playback.playing().getValue() && playback.speed().get() > FASTEST_ANIMATED;
    }

    @Override
    public void opened(Route.Replay route) {
        playback.seek(0);
        game.set(route.game());
        playback.load(route.game().record().history());
        playback.seek(route.move());
    }

    @Override
    public void shown() {
        analyst.startIfFree(game.get());
        explain();
    }

    @Override
    public void hidden() {
        playback.pause();
    }

    /** Left and right take a step; up and down go to the mistake before or after. */
    void steer(Direction direction) {
        if (direction.columnStep() != 0) {
            playback.seek(move() + direction.columnStep());
        } else {
            analysed()
                    .result()
                    .flatMap(findings -> nextError(findings.review(), direction.rowStep()))
                    .ifPresent(playback::seek);
        }
    }

    void startOrStopReview() {
        if (analysed() instanceof Analysis.Running) {
            analyst.cancel();
        } else {
            analyst.start(game.get());
        }
    }

    void showSummary() {
        navigator.open(new Route.Summary(game.get()));
    }

    void practise() {
        playback.pause();
        assistance.giveIfUnfinished(game.get(), () -> navigator.open(new Route.Practice(Setup.of(sandbox.game()))));
    }

    private int move() {
        return playback.cursor().get();
    }

    private Analysis analysed() {
        return game.get() == null
                ? new Analysis.NotStarted()
                : analyst.of(game.get().record().history());
    }

    private Optional<Integer> nextError(Review review, int step) {
        return Stream.iterate(move() + step, move -> move >= 0 && move < review.moves(), move -> move + step)
                .filter(move -> review.grade(move).filter(Grade::isError).isPresent())
                .findFirst();
    }

    private void explain() {
        LatestRequest.Ticket ticket = explaining.next();
        Game before = sandbox.game();
        reason.set(Optional.empty());
        merit.set(Optional.empty());
        analysed()
                .result()
                .map(Findings::report)
                .filter(report ->
                        move() < report.review().moves() && !playback.playing().getValue())
                .ifPresent(report -> {
                    Verdict verdict = report.review().verdict(move());
                    Home home = report.home(move());
                    if (verdict.played() == verdict.best()) {
                        coach.ask(
                                ticket,
                                new Question.WhyBest(before.board(), before.rules(), verdict.advice(), home),
                                merit::set);
                    } else {
                        coach.ask(
                                ticket,
                                new Question.Why(
                                        before.board(), before.rules(), verdict.played(), verdict.best(), home),
                                reason::set);
                    }
                });
    }
}
