package dev.tilework.ui.study.replay;

import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.review.Reason;
import dev.tilework.coach.review.Review;
import dev.tilework.coach.review.Verdict;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.ui.game.session.Assistance;
import dev.tilework.ui.kit.controls.Bar;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import dev.tilework.ui.study.advice.AdviceText;
import dev.tilework.ui.study.analysis.Analysis;
import dev.tilework.ui.study.analysis.Findings;
import dev.tilework.ui.study.analysis.ReasonText;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;

/** What the panel beside the board says: the coach's verdict on the move, or how to ask for one. */
record VerdictViewModel(ReplayViewModel replay, Messages messages) {
    /** All that the panel shows. */
    record Panel(String headline, String headlineClass, String explanation, String caption, List<Bar> bars) {
        static final Panel BLANK = new Panel("", AdviceText.gradeClass(Optional.empty()), "", "", List.of());
    }

    ObservableValue<Panel> panel() {
        return messages.bind(
                () -> replay.isInStep() ? replay.verdict().map(this::judged).orElseGet(this::unjudged) : Panel.BLANK,
                replay.playback().history(),
                replay.analyst().analysis());
    }

    private Panel judged(Verdict verdict) {
        AdviceText words = new AdviceText(messages);
        String played = messages.name(verdict.played());
        return new Panel(
                verdict.grade()
                        .map(grade -> messages.get("graded", messages.name(grade), whoPlayed(played)))
                        .orElseGet(() -> whoPlayed(played)),
                AdviceText.gradeClass(verdict.grade()),
                explain(verdict),
                words.caption(verdict.advice()),
                words.bars(verdict.advice()));
    }

    private String whoPlayed(String direction) {
        int move = replay.playback().cursor();
        return messages.get(
                replay.record().byCoach(move)
                        ? "coachPlayed"
                        : Findings.isOwn(replay.record(), move) ? "youPlayed" : "played",
                direction);
    }

    private String explain(Verdict verdict) {
        if (verdict.advice().moves().size() == 1) {
            return messages.get("onlyMove");
        }
        if (verdict.grade().orElse(Grade.BEST) == Grade.BEST) {
            return "";
        }
        Game game = replay.playback().history().getValue().current();
        String reason = Reason.find(game.board(), game.rules(), verdict.played(), verdict.best())
                .map(found -> new ReasonText(messages).sentence(found, verdict.played(), verdict.best()))
                .orElse("");
        return messages.get("wasBest", messages.name(verdict.best()), reason).strip();
    }

    private Panel unjudged() {
        History history = replay.playback().history().getValue();
        String headline = history.cursor() == replay.playback().length().get()
                ? messages.get(history.current().over() ? "gameOver" : "soFar")
                : whoPlayed(messages.name(history.moveAt(history.cursor()).direction()));
        String plain = AdviceText.gradeClass(Optional.empty());
        Analysis analysis = replay.analyst().analysis().get();
        if (analysis instanceof Analysis.Running running) {
            Bar progress = new Bar(
                    messages.get("reviewing"), running.share(), messages.percent(running.share()), Styles.ACCENT);
            return new Panel(headline, plain, "", "", List.of(progress));
        }
        String offer = messages.get(Assistance.isFreeToStudy(replay.record()) ? "reviewOffer" : "reviewAssists");
        return analysis.result()
                .map(findings -> new Panel(headline, plain, "", messages.get("testingMoves"), tally(findings.review())))
                .orElse(new Panel(headline, plain, offer, "", List.of()));
    }

    private List<Bar> tally(Review review) {
        Map<Grade, Long> counts = review.testingMoves()
                .mapToObj(move -> review.grade(move).filter(Grade::isError).orElse(Grade.BEST))
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        double graded =
                Math.max(1, counts.values().stream().mapToLong(Long::longValue).sum());
        return Stream.of(Grade.BEST, Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)
                .map(grade -> new Bar(
                        grade == Grade.BEST ? messages.get("soundMoves") : messages.name(grade),
                        counts.getOrDefault(grade, 0L) / graded,
                        messages.count("moves", counts.getOrDefault(grade, 0L)),
                        AdviceText.gradeClass(Optional.of(grade))))
                .toList();
    }
}
