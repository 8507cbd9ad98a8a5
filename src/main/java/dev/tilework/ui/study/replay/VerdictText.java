package dev.tilework.ui.study.replay;

import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.review.Fault;
import dev.tilework.coach.review.Merit;
import dev.tilework.coach.review.Slip;
import dev.tilework.coach.review.Verdict;
import dev.tilework.grid.Cell;
import dev.tilework.history.GameRecord;
import dev.tilework.ui.game.session.Assistance;
import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.kit.answer.Tone;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.study.advice.AdviceText;
import dev.tilework.ui.study.analysis.Analysis;
import java.util.List;
import java.util.Optional;

/** What the viewer says of the move that is about to be played from a position: the verdict, or how to get one. */
record VerdictText(GameRecord record, int move, Messages messages) {
    /** One of the errors, as a line of their list. */
    record Line(int move, String number, String label, String cost) {}

    /** The fault explains a move that was not the best, and the merit one that was. */
    Answer answer(Analysis analysis, Optional<Fault> fault, Optional<Merit> merit) {
        if (move >= record.game().moves()) {
            return unjudged(messages.get(record.game().over() ? "gameOver" : "soFar"), analysis);
        }
        return analysis.result()
                .map(findings -> judged(findings.review().verdict(move), fault, merit))
                .orElseGet(() -> unjudged(played(), analysis));
    }

    static Line line(Slip error, Messages messages) {
        Verdict verdict = error.verdict();
        AdviceText words = new AdviceText(messages);
        return new Line(
                error.move(),
                messages.number(error.move() + 1L),
                error.fault()
                        .map(words.commentary()::label)
                        .orElseGet(() -> messages.get("bestWas", messages.name(verdict.best()))),
                verdict.ownGoal().isPresent()
                        ? "−" + Math.round(100 * verdict.loss())
                        : verdict.grade().map(messages::name).orElse(""));
    }

    private Answer judged(Verdict verdict, Optional<Fault> fault, Optional<Merit> merit) {
        AdviceText words = new AdviceText(messages);
        String why = verdict.played() == verdict.best()
                ? merit.map(words.commentary()::sentence).orElse("")
                : verdict.grade()
                        .filter(Grade::isError)
                        .flatMap(error -> fault)
                        .map(words.commentary()::sentence)
                        .orElseGet(() -> messages.get(
                                verdict.grade().map(VerdictText::comparison).orElse("coachsChoice"),
                                messages.name(verdict.best())));
        List<Cell> cells = verdict.played() == verdict.best()
                ? merit.map(Merit::cells).orElse(List.of())
                : verdict.grade()
                        .filter(Grade::isError)
                        .flatMap(error -> fault)
                        .map(Fault::cells)
                        .orElse(List.of());
        return new Answer(
                        verdict.grade()
                                .map(grade -> messages.get("graded", messages.name(grade), played()))
                                .orElseGet(this::played),
                        Tone.of(verdict.grade()),
                        why)
                .captioned(words.caption(verdict.advice()))
                .marking(words.marks(verdict.advice(), Optional.of(verdict.played())))
                .ringing(cells);
    }

    private static String comparison(Grade grade) {
        return switch (grade) {
            case BEST -> "asGood";
            case GOOD -> "nearlyAsGood";
            case INACCURACY, MISTAKE, BLUNDER -> "coachsChoice";
        };
    }

    private String played() {
        String direction = messages.name(record.history().moveAt(move).direction());
        return record.byCoach(move) ? messages.get("coachPlayed", direction) : direction;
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
