package dev.tilework.ui.study.practice;

import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.review.Verdict;
import dev.tilework.grid.Direction;
import dev.tilework.learn.Aim;
import dev.tilework.learn.Challenge;
import dev.tilework.learn.Ending;
import dev.tilework.learn.Tally;
import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.kit.answer.Tone;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.study.advice.AdviceText;
import java.util.List;
import java.util.Optional;

/** How practice stands, in words. */
record ScoresheetText(Scoresheet sheet, Messages messages) {
    private static final String NO_FIGURE = "–";

    record Figure(String caption, String value) {}

    /** Gives the verdict on the last move, and nothing of the position that is now on the board. */
    Answer verdict() {
        return sheet.lastMove()
                .map(this::verdict)
                .orElse(new Answer(messages.get("practiceYourMove"), Tone.PLAIN, "")
                        .captioned(messages.get("practiceGradedAfter")));
    }

    private Answer verdict(Verdict verdict) {
        String played = messages.name(verdict.played());
        if (verdict.forced() || verdict.grade().isEmpty()) {
            boolean only =
                    verdict.forced() && verdict.advice().of(verdict.played()).isPresent();
            return new Answer(messages.get(only ? "practiceOnlyMove" : "practiceUngraded", played), Tone.PLAIN, "");
        }
        Grade grade = verdict.grade().orElseThrow();
        String text = grade.isError()
                ? messages.get("practiceError", played, messages.name(grade), messages.name(verdict.best()))
                : messages.get("practiceGraded", played, messages.name(grade));
        Direction other = verdict.played() == verdict.best()
                ? verdict.advice().moves().get(1).direction()
                : verdict.best();
        return new Answer(text, Tone.of(verdict.grade()), "")
                .captioned(adviceText().compared(verdict.advice(), verdict.played(), other));
    }

    Answer ended(Answer answer, Ending ending) {
        return answer.headed(messages.name(ending), ending == Ending.MADE ? Tone.GOOD : Tone.BAD);
    }

    /** Says what to aim for, or how that came out. */
    String note() {
        Optional<String> said = sheet.end()
                .map(end -> messages.about(end.ending()))
                .or(() -> sheet.challenge().map(challenge -> aim(challenge.aim())));
        return said.map(text -> sheet.counts() ? text : messages.get("practiceNotCounted", text))
                .orElse(messages.get("practiceHow"));
    }

    private AdviceText adviceText() {
        boolean forAnExpert = sheet.challenge().map(Challenge::aim).orElse(null) instanceof Aim.Endgame endgame
                && endgame.held().stream().anyMatch(tile -> tile.value() >= GoalChoice.EXPERTS_TILE);
        return new AdviceText(messages, forAnExpert ? 2 : 1);
    }

    private String aim(Aim aim) {
        if (aim instanceof Aim.Endgame endgame) {
            return messages.get("aimEndgame", endgame.goal());
        }
        return aim instanceof Aim.NewTile wanted ? messages.get("aimTile", wanted.tile()) : messages.get("aimPoints");
    }

    List<Figure> figures() {
        Form form = sheet.form();
        boolean exact = sheet.challenge().filter(Challenge::isExact).isPresent();
        return List.of(
                achieved(),
                new Figure(
                        messages.get(exact ? "tallyPerfect" : "tallyCoach"),
                        sheet.challenge().map(this::expected).orElse(NO_FIGURE)),
                new Figure(
                        messages.get("tallyGoodMoves"),
                        form.graded() == 0 ? NO_FIGURE : messages.get("tallyOf", form.good(), form.graded())));
    }

    private Figure achieved() {
        Tally tally = sheet.tally();
        boolean points = sheet.challenge().map(Challenge::aim).orElse(null) instanceof Aim.Points;
        String caption = messages.get(points ? "tallyAverage" : "tallyMade");
        if (tally.attempts() == 0) {
            return new Figure(caption, NO_FIGURE);
        }
        return new Figure(
                caption,
                points
                        ? messages.number(Math.round(tally.achieved() / tally.attempts()))
                        : messages.get("tallyOf", Math.round(tally.achieved()), tally.attempts()));
    }

    /** Once there are attempts, this is the mean over their starts, which in an endgame differ. */
    private String expected(Challenge challenge) {
        Tally tally = sheet.tally();
        double mean = tally.attempts() == 0 ? challenge.expected() : tally.expected() / tally.attempts();
        Outlook outlook = new Outlook.ExactPoints(mean);
        if (challenge.aim() instanceof Aim.Endgame endgame) {
            outlook = new Outlook.ExactChance(mean, endgame.goal(), 2 * endgame.goal());
        } else if (challenge.aim() instanceof Aim.NewTile wanted) {
            outlook = new Outlook.EstimatedChance(mean, wanted.tile());
        }
        return adviceText().figure(outlook);
    }
}
