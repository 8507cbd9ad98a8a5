package dev.tilework.ui.study.replay;

import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.review.Reason;
import dev.tilework.coach.review.Verdict;
import dev.tilework.history.GameRecord;
import dev.tilework.ui.game.session.Assistance;
import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.kit.answer.Tone;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.study.advice.AdviceText;
import dev.tilework.ui.study.analysis.Analysis;
import dev.tilework.ui.study.analysis.Findings;
import dev.tilework.ui.study.analysis.ReasonText;
import java.util.Optional;

/** What the viewer says of the move that is about to be played from a position: the verdict, or how to get one. */
record VerdictText(GameRecord record, int move, Messages messages) {
    Answer answer(Analysis analysis, Optional<Reason> reason) {
        if (move >= record.game().moves()) {
            return unjudged(messages.get(record.game().over() ? "gameOver" : "soFar"), analysis);
        }
        return analysis.result()
                .map(findings -> judged(findings.review().verdict(move), reason))
                .orElseGet(() -> unjudged(whoPlayed(), analysis));
    }

    private Answer judged(Verdict verdict, Optional<Reason> reason) {
        AdviceText figures = new AdviceText(messages);
        return new Answer(
                        verdict.grade()
                                .map(grade -> messages.get("graded", messages.name(grade), whoPlayed()))
                                .orElseGet(this::whoPlayed),
                        Tone.of(verdict.grade()),
                        explain(verdict, reason))
                .captioned(figures.caption(verdict.advice()))
                .marking(figures.marks(verdict.advice(), Optional.of(verdict.played())));
    }

    private String explain(Verdict verdict, Optional<Reason> reason) {
        if (verdict.forced()) {
            return messages.get("onlyMove");
        }
        if (verdict.grade().orElse(Grade.BEST) == Grade.BEST) {
            return "";
        }
        return reason.map(found -> new ReasonText(messages).sentence(found, verdict.played(), verdict.best()))
                .orElseGet(() -> messages.get("bestWas", messages.name(verdict.best())));
    }

    private String whoPlayed() {
        return messages.get(
                record.byCoach(move) ? "coachPlayed" : Findings.isOwn(record, move) ? "youPlayed" : "played",
                messages.name(record.history().moveAt(move).direction()));
    }

    private Answer unjudged(String headline, Analysis analysis) {
        String words = "";
        if (analysis instanceof Analysis.Running running) {
            words = Figures.joined(messages.get("reviewing"), messages.percent(running.share()));
        } else if (analysis instanceof Analysis.NotStarted) {
            words = messages.get(Assistance.isFreeToStudy(record) ? "reviewOffer" : "reviewAssists");
        }
        return new Answer(headline, Tone.PLAIN, words);
    }
}
