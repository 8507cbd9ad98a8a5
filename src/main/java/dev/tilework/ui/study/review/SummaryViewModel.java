package dev.tilework.ui.study.review;

import dev.tilework.coach.review.Habit;
import dev.tilework.coach.review.Slip;
import dev.tilework.history.GameRecord;
import dev.tilework.storage.Journal;
import dev.tilework.ui.game.session.Assistance;
import dev.tilework.ui.kit.controls.Bar;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import dev.tilework.ui.library.transfer.Sharing;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.PageModel;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.study.analysis.Analysis;
import dev.tilework.ui.study.analysis.Analyst;
import dev.tilework.ui.study.analysis.Findings;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** What a review opens on: the level of the game, a habit to work on, and the moves that decided it. */
public final class SummaryViewModel implements PageModel.Of<Route.Summary> {
    private final Navigator navigator;
    private final Analyst analyst;
    private final Sharing sharing;
    private final Messages messages;
    private final ObjectProperty<Journal<GameRecord>> game = new SimpleObjectProperty<>();

    public SummaryViewModel(Navigator navigator, Analyst analyst, Sharing sharing, Messages messages) {
        this.navigator = navigator;
        this.analyst = analyst;
        this.sharing = sharing;
        this.messages = messages;
    }

    ObservableValue<Optional<SummaryText>> summary() {
        return messages.bind(
                () -> findings().map(findings -> new SummaryText(game.get().record(), findings, messages)),
                analyst.analysis(),
                game);
    }

    ObservableValue<Boolean> running() {
        return analyst.analysis().map(Analysis.Running.class::isInstance);
    }

    ObservableValue<List<Bar>> progress() {
        return analyst.analysis()
                .map(analysis -> analysis instanceof Analysis.Running running
                        ? List.of(new Bar(
                                messages.get("reviewing"),
                                running.share(),
                                messages.percent(running.share()),
                                Styles.ACCENT))
                        : List.of());
    }

    ObservableValue<String> offer() {
        return messages.bind(
                () -> messages.get(Assistance.isFreeToStudy(game.get().record()) ? "reviewOffer" : "reviewAssists"),
                analyst.analysis(),
                game);
    }

    ObservableValue<String> startButton() {
        return messages.bind(() -> messages.get(running().getValue() ? "stop" : "review"), analyst.analysis());
    }

    @Override
    public void opened(Route.Summary route) {
        game.set(route.game());
        analyst.start(route.game());
    }

    @Override
    public void shown() {
        analyst.startIfFree(game.get());
    }

    void startOrStop() {
        if (running().getValue()) {
            analyst.cancel();
        } else {
            analyst.start(game.get());
        }
    }

    void tryAgain(Slip point) {
        Findings findings = findings().orElseThrow();
        List<Slip> points = findings.turningPoints();
        navigator.open(new Route.Exercise(
                points.stream()
                        .map(each -> new Quiz(each, findings.own(), messages))
                        .toList(),
                points.indexOf(point)));
    }

    void train(Habit habit) {
        navigator.open(new Route.Training(habit));
    }

    void claim(boolean mine) {
        analyst.claim(game.get(), mine);
    }

    void watchFrom(int move) {
        navigator.open(new Route.Replay(game.get(), move));
    }

    void watchAt(double shareOfGame) {
        watchFrom((int) Math.round(shareOfGame * game.get().record().game().moves()));
    }

    void share() {
        sharing.offer(game.get());
    }

    private Optional<Findings> findings() {
        return analyst.of(game.get().record().history()).result();
    }
}
