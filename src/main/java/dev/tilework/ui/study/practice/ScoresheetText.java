package dev.tilework.ui.study.practice;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.review.Verdict;
import dev.tilework.grid.Direction;
import dev.tilework.learn.Aim;
import dev.tilework.learn.Challenge;
import dev.tilework.learn.Ending;
import dev.tilework.learn.Tally;
import dev.tilework.ui.kit.controls.Bar;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.study.advice.AdviceText;
import java.util.List;
import java.util.Optional;

/** How practice stands, in words. */
record ScoresheetText(Scoresheet sheet, Messages messages) {
    private static final String NO_FIGURE = "–";

    /** Each move keeps its line, so that the eye need not search for it after every move. */
    private static final List<Direction> LINES = List.of(Direction.LEFT, Direction.RIGHT, Direction.UP, Direction.DOWN);

    /** Shows the verdict on the last move, and nothing of the position that is now on the board. */
    Readout graded(Readout.Headline headline, String note) {
        Advice advice = sheet.lastMove().map(Verdict::advice).orElse(Advice.NONE);
        String caption = advice.moves().isEmpty()
                ? messages.get("practiceGradedAfter")
                : messages.get("practiceLastMove", new AdviceText(messages).caption(advice));
        return readout(headline, note, caption, advice);
    }

    Readout readout(Readout.Headline headline, String note, String caption, Advice advice) {
        List<Bar> rated = new AdviceText(messages).bars(advice);
        List<Bar> bars = LINES.stream()
                .map(move -> advice.of(move)
                        .map(legal -> rated.get(advice.moves().indexOf(legal)))
                        .orElse(new Bar(messages.name(move), 0, "", AdviceText.gradeClass(Optional.empty()))))
                .toList();
        return new Readout(headline, note, caption, bars, figures());
    }

    Readout.Headline verdict() {
        return sheet.lastMove().map(this::verdict).orElse(new Readout.Headline(messages.get("practiceYourMove")));
    }

    private Readout.Headline verdict(Verdict verdict) {
        String played = messages.name(verdict.played());
        if (verdict.forced() || verdict.grade().isEmpty()) {
            boolean only =
                    verdict.forced() && verdict.advice().of(verdict.played()).isPresent();
            return new Readout.Headline(messages.get(only ? "practiceOnlyMove" : "practiceUngraded", played));
        }
        Grade grade = verdict.grade().orElseThrow();
        String text = grade.isError()
                ? messages.get("practiceError", played, messages.name(grade), messages.name(verdict.best()))
                : messages.get("practiceGraded", played, messages.name(grade));
        return new Readout.Headline(text, verdict.grade());
    }

    Readout.Headline ending(Ending ending) {
        Optional<Grade> tone = Optional.of(ending == Ending.MADE ? Grade.BEST : Grade.MISTAKE);
        return new Readout.Headline(messages.name(ending), tone);
    }

    /** Says what to aim for, or how that came out. */
    String note() {
        Optional<String> said = sheet.end()
                .map(end -> messages.about(end.ending()))
                .or(() -> sheet.challenge().map(challenge -> aim(challenge.aim())));
        return said.map(text -> sheet.counts() ? text : messages.get("practiceNotCounted", text))
                .orElse(messages.get("practiceHow"));
    }

    private String aim(Aim aim) {
        if (aim instanceof Aim.Endgame endgame) {
            return messages.get("aimEndgame", endgame.goal());
        }
        return aim instanceof Aim.NewTile wanted ? messages.get("aimTile", wanted.tile()) : messages.get("aimPoints");
    }

    private List<Readout.Figure> figures() {
        Form form = sheet.form();
        boolean exact = sheet.challenge().filter(Challenge::isExact).isPresent();
        return List.of(
                achieved(),
                new Readout.Figure(
                        messages.get(exact ? "tallyPerfect" : "tallyCoach"),
                        sheet.challenge().map(this::expected).orElse(NO_FIGURE)),
                new Readout.Figure(
                        messages.get("tallyGoodMoves"),
                        form.graded() == 0 ? NO_FIGURE : messages.get("tallyOf", form.good(), form.graded())));
    }

    private Readout.Figure achieved() {
        Tally tally = sheet.tally();
        boolean points = sheet.challenge().map(Challenge::aim).orElse(null) instanceof Aim.Points;
        String caption = messages.get(points ? "tallyAverage" : "tallyMade");
        if (tally.attempts() == 0) {
            return new Readout.Figure(caption, NO_FIGURE);
        }
        return new Readout.Figure(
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
        return new AdviceText(messages).figure(outlook);
    }
}
