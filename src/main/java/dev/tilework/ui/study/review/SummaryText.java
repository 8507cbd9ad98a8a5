package dev.tilework.ui.study.review;

import dev.tilework.coach.review.Praise;
import dev.tilework.coach.review.Verdict;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Origin;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.study.advice.AdviceText;
import dev.tilework.ui.study.analysis.Findings;
import dev.tilework.ui.study.analysis.GameStage;
import dev.tilework.ui.study.analysis.ReasonText;
import dev.tilework.ui.study.analysis.TurningPoint;
import java.util.List;
import java.util.stream.IntStream;

/** A review's findings in words. */
record SummaryText(GameRecord record, Findings findings, Messages messages) {
    String headline() {
        return findings.praise()
                .map(this::word)
                .orElseGet(() -> messages.get(
                        record.origin() == Origin.Undated.IMPORTED
                                ? "playedElsewhere"
                                : allByCoach() ? "playedByCoach" : "nothingToPraise"));
    }

    String detail() {
        int points = findings.turningPoints().size();
        String decided = findings.accuracy().isEmpty()
                ? messages.get("nothingGraded")
                : findings.costliest()
                        .map(worst -> messages.count("turningPoints", points, messages.number(worst.move() + 1L)))
                        .orElseGet(() -> messages.get("noTurningPoints"));
        List<Double> recent = findings.recent();
        if (recent.isEmpty() || record.origin() == Origin.Undated.IMPORTED) {
            return decided;
        }
        String mean = new AdviceText(messages)
                .accuracy(recent.stream().mapToDouble(Double::doubleValue).average());
        return messages.get("twoSentences", decided, messages.count("recentAccuracy", recent.size(), mean));
    }

    String title(TurningPoint point) {
        return Figures.joined(messages.get("moveNumber", messages.number(point.move() + 1L)), gist(point));
    }

    private String gist(TurningPoint point) {
        return point.reason()
                .map(reason -> new ReasonText(messages).kind(reason.code()))
                .orElse("");
    }

    /** Says how bad the move was, with the figures where they show it. */
    String cost(TurningPoint point) {
        Verdict verdict = point.verdict();
        AdviceText words = new AdviceText(messages);
        String best =
                words.figure(verdict.advice().of(verdict.best()).orElseThrow().outlook());
        String played =
                words.figure(verdict.advice().of(verdict.played()).orElseThrow().outlook());
        boolean telling = !best.isEmpty() && !played.isEmpty() && !best.equals(played);
        return Figures.joined(
                verdict.grade().map(messages::name).orElse(""), telling ? messages.get("fellTo", best, played) : "");
    }

    String name(GameStage stage) {
        return stage.made() ? String.valueOf(stage.tile()) : messages.get("theEnd");
    }

    private boolean allByCoach() {
        return IntStream.range(0, record.game().moves()).allMatch(record::byCoach);
    }

    private String word(Praise praise) {
        if (praise instanceof Praise.NoMistakes clean) {
            return messages.get("praiseNoMistakes", messages.number(clean.moves()));
        }
        if (praise instanceof Praise.FoundOnlyMove found) {
            return messages.get("praiseOnlyMove", messages.number(found.move() + 1L));
        }
        if (praise instanceof Praise.KeptCorner kept) {
            return messages.get("praiseCorner", messages.percent(Math.floor(100 * kept.share()) / 100));
        }
        if (praise instanceof Praise.BestRun run) {
            return messages.get("praiseRun", messages.number(run.length()), messages.number(run.firstMove() + 1L));
        }
        return messages.get("praiseTile", ((Praise.MadeTile) praise).tile());
    }
}
