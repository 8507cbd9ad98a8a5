package dev.tilework.ui.study.review;

import dev.tilework.ui.game.session.Assistance;
import dev.tilework.ui.game.session.ReplaySession;
import dev.tilework.ui.kit.controls.Bar;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import dev.tilework.ui.library.transfer.Sharing;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.study.advice.AdviceText;
import dev.tilework.ui.study.analysis.Analysis;
import dev.tilework.ui.study.analysis.Analyst;
import dev.tilework.ui.study.analysis.Findings;
import dev.tilework.ui.study.analysis.TurningPoint;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import javafx.beans.value.ObservableValue;

/** What a review opens on: what went well, how accurate it was, and the moves that decided it. */
public final class SummaryViewModel {
    private final ReplaySession replays;
    private final Analyst analyst;
    private final Sharing sharing;
    private final Messages messages;
    private final ObservableValue<Optional<SummaryText>> summary;
    private boolean onShow;

    public SummaryViewModel(ReplaySession replays, Analyst analyst, Sharing sharing, Messages messages) {
        this.replays = replays;
        this.analyst = analyst;
        this.sharing = sharing;
        this.messages = messages;
        summary = messages.bind(
                () -> analyst.findings()
                        .map(findings -> new SummaryText(replays.journal().record(), findings, messages)),
                analyst.analysis());
        replays.request().subscribe((before, request) -> {
            if (onShow && request.page() == Page.REVIEW) {
                analyst.start();
            }
        });
    }

    ObservableValue<Optional<SummaryText>> summary() {
        return summary;
    }

    ObservableValue<String> accuracy() {
        return messages.bind(
                () -> new AdviceText(messages)
                        .accuracy(analyst.findings().map(Findings::accuracy).orElse(OptionalDouble.empty())),
                analyst.analysis());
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
                () -> messages.get(
                        Assistance.isFreeToStudy(replays.journal().record()) ? "reviewOffer" : "reviewAssists"),
                analyst.analysis(),
                replays.request());
    }

    ObservableValue<String> startButton() {
        return messages.bind(() -> messages.get(running().getValue() ? "stop" : "review"), analyst.analysis());
    }

    void shown() {
        onShow = true;
        if (replays.request().get().page() == Page.REVIEW) {
            analyst.start();
        } else {
            analyst.startIfFree();
        }
    }

    void hidden() {
        onShow = false;
    }

    void startOrStop() {
        if (running().getValue()) {
            analyst.cancel();
        } else {
            analyst.start();
        }
    }

    void tryAgain(TurningPoint point) {
        replays.tryTurningPoint(point.move());
    }

    /** Tries the first turning point, or watches a game that has none. */
    void begin() {
        analyst.findings()
                .ifPresent(findings -> findings.turningPoints().stream()
                        .findFirst()
                        .ifPresentOrElse(this::tryAgain, () -> watchFrom(0)));
    }

    void watchFrom(int move) {
        replays.watchFrom(move);
    }

    void watchAt(double shareOfGame) {
        watchFrom(
                (int) Math.round(shareOfGame * replays.journal().record().game().moves()));
    }

    void share() {
        sharing.offer(replays.journal());
    }
}
