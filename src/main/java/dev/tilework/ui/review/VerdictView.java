package dev.tilework.ui.review;

import dev.tilework.coach.Advice;
import dev.tilework.coach.Grade;
import dev.tilework.coach.Reason;
import dev.tilework.coach.Review;
import dev.tilework.coach.Verdict;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.ui.advice.AdviceText;
import dev.tilework.ui.controls.ActionButton;
import dev.tilework.ui.controls.Bars;
import dev.tilework.ui.controls.Views;
import dev.tilework.ui.session.Assistance;
import dev.tilework.ui.text.Figures;
import dev.tilework.ui.text.Messages;
import dev.tilework.ui.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;

/** The panel beside the board: what the coach says of the move, or how to ask it. */
final class VerdictView {
    @FXML
    private Label headline;

    @FXML
    private Label explanation;

    @FXML
    private Bars bars;

    @FXML
    private ActionButton playFromHere;

    @FXML
    private ActionButton analyse;

    @FXML
    private ActionButton cancel;

    @FXML
    private Node mistakes;

    @FXML
    private ActionButton previousMistake;

    @FXML
    private ActionButton nextMistake;

    private final ReviewViewModel model;
    private final Messages messages;
    private final AdviceText words;
    private final Parent root;

    VerdictView(ReviewViewModel model) {
        this.model = model;
        messages = model.services.messages();
        words = new AdviceText(messages);
        root = Views.load(this, Parent.class, messages);
        playFromHere.setOnAction(event -> model.playFromHere());
        analyse.setOnAction(event -> model.analyse());
        cancel.setOnAction(event -> model.cancel());
        previousMistake.setOnAction(event -> model.goTo(model.previousMistake()));
        nextMistake.setOnAction(event -> model.goTo(model.nextMistake()));
        bars.heightProperty().subscribe((before, height) -> Platform.runLater(this::draw));
        Views.showWhen(analyse, model.analysis.map(ReviewViewModel.Analysis.NotStarted.class::isInstance));
        Views.showWhen(cancel, model.analysis.map(ReviewViewModel.Analysis.Running.class::isInstance));
        Views.showWhen(mistakes, model.analysis.map(ReviewViewModel.Analysis.Done.class::isInstance));
    }

    Parent root() {
        return root;
    }

    void draw() {
        playFromHere.setDisable(model.playback.history.get().current().over());
        previousMistake.setDisable(model.previousMistake().isEmpty());
        nextMistake.setDisable(model.nextMistake().isEmpty());
        Optional<Verdict> verdict = model.verdict();
        for (Grade grade : Grade.values()) {
            Styles.toggle(
                    headline,
                    Styles.named("grade", grade),
                    verdict.map(Verdict::grade).equals(Optional.of(grade)));
        }
        verdict.ifPresentOrElse(this::drawVerdict, this::drawWithoutVerdict);
    }

    private void drawVerdict(Verdict verdict) {
        Advice advice = verdict.advice();
        Game game = model.playback.history.get().current();
        headline.setText(messages.get("youPlayed", messages.name(verdict.grade()), messages.name(verdict.played())));
        String reason = Reason.find(game.board(), game.rules(), verdict)
                .map(found -> words.reason(found, verdict.played()))
                .orElse("");
        if (advice.ratings().size() == 1) {
            explanation.setText(messages.get("onlyMove"));
        } else {
            explanation.setText(
                    verdict.grade() == Grade.BEST
                            ? ""
                            : messages.get("wasBest", messages.name(verdict.best()), reason)
                                    .strip());
        }
        bars.show(advice.ratings().stream()
                .filter(rating ->
                        !compact() || rating.direction() == verdict.best() || rating.direction() == verdict.played())
                .map(rating -> new Bars.Bar(
                        messages.name(rating.direction()),
                        barLength(rating.value() / advice.bestValue()),
                        words.loss(advice, rating.direction()),
                        Styles.named("grade", new Verdict(rating.direction(), advice).grade())))
                .toList());
    }

    private void drawWithoutVerdict() {
        History history = model.playback.history.get();
        boolean atEnd = history.cursor() == model.playback.length.get();
        headline.setText(
                atEnd
                        ? messages.get(history.current().over() ? "gameOver" : "soFar")
                        : messages.get(
                                "played",
                                messages.name(history.moveAt(history.cursor()).direction())));
        if (model.analysis.get() instanceof ReviewViewModel.Analysis.Running running) {
            explanation.setText("");
            bars.show(List.of(new Bars.Bar(
                    messages.get("reviewing"), running.share(), Figures.percent(running.share()), Styles.ACCENT)));
            return;
        }
        explanation.setText(
                model.review().isPresent()
                        ? ""
                        : messages.get(Assistance.isFreeToStudy(model.record()) ? "reviewOffer" : "reviewAssists"));
        bars.show(model.review().map(this::tally).orElse(List.of()));
    }

    /** A loss of a few per cent matters, and on a straight scale would not show. */
    private static double barLength(double shareKept) {
        return 1 - Math.sqrt(1 - shareKept);
    }

    /** A short window has room for two bars. */
    private boolean compact() {
        return root.getScene() != null
                && root.getScene().getRoot().getStyleClass().contains(Styles.COMPACT);
    }

    private List<Bars.Bar> tally(Review review) {
        return Stream.of(Grade.BEST, Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)
                .skip(compact() ? 2 : 0)
                .map(grade -> {
                    boolean sound = grade == Grade.BEST;
                    long moves = review.count(grade) + (sound ? review.count(Grade.GOOD) : 0);
                    return new Bars.Bar(
                            sound ? messages.get("bestOrGood") : messages.name(grade),
                            (double) moves / Math.max(1, review.moves()),
                            messages.count("moves", moves),
                            Styles.named("grade", grade));
                })
                .toList();
    }
}
