package dev.tilework.ui.study.advice;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.ui.kit.controls.Bar;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** The coach's figures in words. An estimate is always called one, and the network's points are never shown. */
public record AdviceText(Messages messages) {
    /** An estimate is not trusted to within this much of never or of always. */
    private static final double ESTIMATE_MARGIN = 0.01;

    private static final double EXACT_MARGIN = 0.001;

    /** Says what the figures of a position are, and whether they are exact. */
    public String caption(Advice advice) {
        for (RatedMove move : advice.moves()) {
            if (move.outlook() instanceof Outlook.ExactChance exact) {
                boolean mixed =
                        advice.moves().stream().anyMatch(other -> other.outlook() instanceof Outlook.EstimatedChance);
                return messages.get(mixed ? "chancePartlyExact" : "chanceExact", exact.completes());
            }
            if (move.outlook() instanceof Outlook.ExactPoints) {
                return messages.get("pointsExact");
            }
            if (move.outlook() instanceof Outlook.EstimatedChance estimate) {
                return areAllAlike(advice)
                        ? messages.get(
                                hasErrors(advice) ? "gradedByRisk" : "chanceWithAnyMove",
                                estimate.tile(),
                                figure(estimate))
                        : messages.get("chanceEstimated", estimate.tile());
            }
        }
        boolean unsure = advice.moves().stream().anyMatch(move -> move.outlook() instanceof Outlook.Unsure);
        return messages.get(unsure ? "coachUnsure" : "coachCertain");
    }

    public String caption(Hint hint) {
        return hint.considered() ? caption(hint.advice()) : messages.get("coachThinking");
    }

    /** Returns a move's figure, which is empty where the coach has none. */
    public String figure(Outlook outlook) {
        if (outlook instanceof Outlook.ExactChance exact) {
            return exact.chance() == 0 || exact.chance() == 1
                    ? messages.percent(exact.chance())
                    : bounded(exact.chance(), EXACT_MARGIN, 1);
        }
        if (outlook instanceof Outlook.ExactPoints exact) {
            return messages.number(Math.round(exact.points()));
        }
        if (outlook instanceof Outlook.EstimatedChance estimate) {
            String chance = bounded(estimate.chance(), ESTIMATE_MARGIN, 0);
            return chance.equals(messages.percent(estimate.chance())) ? messages.get("about", chance) : chance;
        }
        if (outlook instanceof Outlook.LosesByForce) {
            return messages.get("loses");
        }
        return outlook instanceof Outlook.WinsRace ? messages.get("wins") : "";
    }

    /** Returns what to write beside a move: its figure, or its grade where figures would not tell the moves apart. */
    public String beside(Advice advice, RatedMove move) {
        return isToldByGrade(advice, move)
                ? advice.grade(move.direction()).map(messages::name).orElse("")
                : figure(move.outlook());
    }

    /** Returns a bar for each legal move, best first, coloured by its grade where it has one. */
    public List<Bar> bars(Advice advice) {
        double mostPoints = advice.moves().stream()
                .mapToDouble(move -> move.outlook() instanceof Outlook.ExactPoints exact ? exact.points() : 0)
                .max()
                .orElse(0);
        return advice.moves().stream()
                .map(move -> new Bar(
                        messages.name(move.direction()),
                        length(move.outlook(), Math.max(1, mostPoints))
                                * (isToldByGrade(advice, move)
                                        ? 1 - advice.sharesLost().getOrDefault(move.direction(), 0.0)
                                        : 1),
                        beside(advice, move),
                        gradeClass(advice.grade(move.direction()))))
                .toList();
    }

    /** Words a computed chance to the nearest per cent. */
    public String wholePercent(double chance) {
        return chance <= 0 || chance >= 1 ? messages.percent(chance) : bounded(chance, ESTIMATE_MARGIN, 0);
    }

    /** Rounds down, so that only flawless play shows 100. */
    public String accuracy(OptionalDouble accuracy) {
        return accuracy.isPresent() ? messages.percent(Math.floor(accuracy.getAsDouble() + 1e-6) / 100) : "–";
    }

    public String solving(Solving solving) {
        if (solving instanceof Solving.Running running) {
            return messages.get("stopSolving", messages.percent(running.share()));
        }
        return solving instanceof Solving.Offered offered
                ? messages.get(
                        "solveExactly",
                        Figures.clock(Math.round(Math.max(1, offered.solve().seconds())) * 1000))
                : "";
    }

    public static String gradeClass(Optional<Grade> grade) {
        return Styles.named(Styles.GRADE, grade.map(Grade::name).orElse("none"));
    }

    private boolean isToldByGrade(Advice advice, RatedMove move) {
        String figure = figure(move.outlook());
        boolean hidesAnError = isError(advice, move)
                && figure.equals(figure(advice.moves().get(0).outlook()));
        return figure.isEmpty() || hidesAnError || areAllAlike(advice);
    }

    private static boolean hasErrors(Advice advice) {
        return advice.moves().stream().anyMatch(move -> isError(advice, move));
    }

    private static boolean isError(Advice advice, RatedMove move) {
        return advice.grade(move.direction()).filter(Grade::isError).isPresent();
    }

    private boolean areAllAlike(Advice advice) {
        return advice.moves().size() > 1
                && advice.moves().stream().allMatch(move -> move.outlook() instanceof Outlook.EstimatedChance)
                && advice.moves().stream()
                                .map(move -> figure(move.outlook()))
                                .distinct()
                                .count()
                        == 1;
    }

    private static double length(Outlook outlook, double mostPoints) {
        if (outlook instanceof Outlook.ExactChance exact) {
            return exact.chance();
        }
        if (outlook instanceof Outlook.ExactPoints exact) {
            return exact.points() / mostPoints;
        }
        if (outlook instanceof Outlook.EstimatedChance estimate) {
            return estimate.chance();
        }
        return outlook instanceof Outlook.WinsRace ? 1 : 0;
    }

    /** Rounding must not turn a small chance into none, nor a large one into a certainty. */
    private String bounded(double chance, double margin, int places) {
        if (chance < margin) {
            return messages.get("under", messages.percent(margin, places));
        }
        return chance > 1 - margin
                ? messages.get("over", messages.percent(1 - margin, places))
                : messages.percent(chance, places);
    }
}
