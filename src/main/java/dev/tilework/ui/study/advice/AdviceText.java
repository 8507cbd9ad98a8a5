package dev.tilework.ui.study.advice;

import dev.tilework.coach.LongSolve;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.coach.review.Merit;
import dev.tilework.coach.review.Verdict;
import dev.tilework.commentary.Commentary;
import dev.tilework.grid.Direction;
import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.kit.answer.MoveMark;
import dev.tilework.ui.kit.answer.Tone;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** The coach's figures in words. An estimate is always called one, and the network's points are never shown.
 *
 * @param exactPlaces how many decimals an exact chance has
 */
public record AdviceText(Messages messages, int exactPlaces) {
    /** An estimate is not trusted to within this much of never or of always. */
    private static final double ESTIMATE_MARGIN = 0.01;

    private static final double MEGABYTE = 1 << 20;

    public AdviceText(Messages messages) {
        this(messages, 1);
    }

    /** Says what the figures of a position are, and whether they are exact. */
    public String caption(Advice advice) {
        for (RatedMove move : advice.moves()) {
            if (move.outlook() instanceof Outlook.ExactChance exact) {
                boolean mixed =
                        advice.moves().stream().anyMatch(other -> other.outlook() instanceof Outlook.EstimatedChance);
                return messages.get(mixed ? "chancePartlyExact" : "chanceExact", exact.completes());
            }
            if (move.outlook() instanceof Outlook.OwnChance own) {
                return areAllAlike(advice)
                        ? messages.get("ownChanceAlike", own.tile(), figure(own))
                        : messages.get("ownChance", own.tile());
            }
            if (move.outlook() instanceof Outlook.ExactPoints) {
                return messages.get("pointsExact");
            }
            if (move.outlook() instanceof Outlook.EstimatedChance estimate) {
                return areAllAlike(advice)
                        ? messages.get("forBestPlay")
                        : messages.get("chanceEstimated", estimate.tile());
            }
        }
        boolean unsure = advice.moves().stream().anyMatch(move -> move.outlook() instanceof Outlook.Unsure);
        return unsure ? messages.get("coachUnsure") : "";
    }

    /** Points the way, with every move's figure once the coach has considered them. */
    public Answer answer(Hint hint) {
        Advice advice = hint.advice();
        if (advice.moves().size() > 1 && advice.moves().get(0).outlook() instanceof Outlook.LosesByForce) {
            Direction longest = advice.moves().get(0).direction();
            return new Answer(messages.name(longest), Tone.PLAIN, messages.get("everyMoveLoses"))
                    .marking(List.of(new MoveMark(longest, Tone.PLAIN)));
        }
        return advice.moves().stream()
                .findFirst()
                .map(best -> new Answer(
                                best.outlook() instanceof Outlook.Unsure && hint.considered()
                                        ? messages.get("practiceGuess", messages.name(best.direction()))
                                        : messages.name(best.direction()),
                                Tone.GOOD,
                                hint.merit().map(commentary()::sentence).orElse(""))
                        .ringing(hint.merit().map(Merit::cells).orElse(List.of()))
                        .captioned(hint.considered() ? caption(advice) : messages.get("coachThinking"))
                        .marking(
                                hint.considered()
                                        ? marks(advice, Optional.empty())
                                        : List.of(new MoveMark(best.direction(), Tone.GOOD))))
                .orElse(Answer.NONE);
    }

    /** Returns a move's figure, which is empty where the coach has none. */
    public String figure(Outlook outlook) {
        return figure(outlook, "");
    }

    /** The form is added to each key, and picks the words or the signs that fit beside a board. */
    private String figure(Outlook outlook, String form) {
        if (outlook instanceof Outlook.ExactChance exact) {
            return exact.chance() == 0 || exact.chance() == 1
                    ? messages.percent(exact.chance())
                    : bounded(exact.chance(), Math.pow(10, -2 - exactPlaces), exactPlaces, form);
        }
        if (outlook instanceof Outlook.ExactPoints exact) {
            return messages.number(Math.round(exact.points()));
        }
        if (outlook instanceof Outlook.EstimatedChance estimate) {
            String chance = bounded(estimate.chance(), ESTIMATE_MARGIN, 0, form);
            return chance.equals(messages.percent(estimate.chance())) ? messages.get("about" + form, chance) : chance;
        }
        if (outlook instanceof Outlook.OwnChance own) {
            return bounded(own.chance(), ESTIMATE_MARGIN, 0, form);
        }
        if (outlook instanceof Outlook.LosesByForce) {
            return messages.get("loses");
        }
        return outlook instanceof Outlook.WinsRace ? messages.get("wins") : "";
    }

    /** Marks the best move and the one that was played, and gives each move its figure if those tell them apart. */
    public List<MoveMark> marks(Advice advice, Optional<Direction> played) {
        boolean telling = !areAllAlike(advice);
        List<MoveMark> marks = new ArrayList<>();
        for (RatedMove move : advice.moves()) {
            Direction way = move.direction();
            boolean wasPlayed = played.equals(Optional.of(way));
            Tone tone = marks.isEmpty() ? Tone.GOOD : wasPlayed ? Tone.of(advice.grade(way)) : Tone.PLAIN;
            MoveMark mark = new MoveMark(
                    way,
                    tone,
                    telling ? figure(move.outlook(), ".brief") : "",
                    wasPlayed ? messages.get("markPlayed") : "");
            if (marks.isEmpty() || !mark.lines().isEmpty()) {
                marks.add(mark);
            }
        }
        return marks;
    }

    /** Sets a move's figure against another's, for a board that has moved on. It is empty if they would not differ. */
    public String compared(Advice advice, Direction one, Direction other) {
        List<String> figures = Stream.of(one, other)
                .flatMap(way -> advice.of(way).stream())
                .map(move -> figure(move.outlook()))
                .filter(figure -> !figure.isEmpty())
                .distinct()
                .toList();
        return figures.size() < 2
                ? ""
                : messages.get("compared", messages.name(one), figures.get(0), messages.name(other), figures.get(1));
    }

    /** Says what a move cost, in the figures that its grade follows from. */
    public String cost(Verdict verdict) {
        String before = figure(verdict.advice().moves().get(0).outlook());
        String after = verdict.advice()
                .of(verdict.played())
                .map(move -> move.outlook() instanceof Outlook.LosesByForce
                                && verdict.advice().unit() != Advice.Unit.POINTS
                        ? messages.percent(0)
                        : figure(move.outlook()))
                .orElse("");
        if (before.isEmpty() || after.isEmpty() || before.equals(after)) {
            return verdict.grade().map(messages::name).orElse("");
        }
        return verdict.ownGoal().isPresent()
                ? messages.get("ownChanceFell", verdict.ownGoal().getAsLong(), before, after)
                : messages.get("bestPlayFell", before, after);
    }

    public Commentary commentary() {
        return new Commentary(messages.bundle().getValue());
    }

    /** Rounds down, so that only flawless play shows 100. */
    public String accuracy(OptionalDouble accuracy) {
        return accuracy.isPresent() ? messages.percent(Math.floor(accuracy.getAsDouble() + 1e-6) / 100) : "–";
    }

    public String solving(Solving solving) {
        if (solving instanceof Solving.Running running) {
            String left = time(running.solve().seconds() * (1 - running.share()));
            return messages.get("stopSolving", messages.percent(running.share()), disk(running.solve()), left);
        }
        if (!(solving instanceof Solving.Offered offered)) {
            return "";
        }
        return offered.failed()
                ? messages.get("solveFailed")
                : messages.get("solveExactly", time(offered.solve().seconds()), disk(offered.solve()));
    }

    private static String time(double seconds) {
        return Figures.clock(Math.round(Math.max(1, seconds)) * 1000);
    }

    /** The size is only roughly known, so it is rounded up to tens of megabytes. */
    private String disk(LongSolve solve) {
        return messages.number(10 * (long) Math.ceil(solve.bytes() / MEGABYTE / 10));
    }

    private boolean areAllAlike(Advice advice) {
        return advice.moves().size() > 1
                && advice.moves().stream()
                        .allMatch(move -> move.outlook() instanceof Outlook.EstimatedChance
                                || move.outlook() instanceof Outlook.OwnChance)
                && advice.moves().stream()
                                .map(move -> figure(move.outlook()))
                                .distinct()
                                .count()
                        == 1;
    }

    /** Rounding must not turn a small chance into none, nor a large one into a certainty. */
    private String bounded(double chance, double margin, int places, String form) {
        if (chance < margin) {
            return messages.get("under" + form, messages.percent(margin, places));
        }
        return chance > 1 - margin
                ? messages.get("over" + form, messages.percent(1 - margin, places))
                : messages.percent(chance, places);
    }
}
