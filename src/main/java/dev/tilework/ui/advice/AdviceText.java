package dev.tilework.ui.advice;

import dev.tilework.coach.Advice;
import dev.tilework.coach.Grade;
import dev.tilework.coach.Reason;
import dev.tilework.coach.Verdict;
import dev.tilework.grid.Direction;
import dev.tilework.ui.text.Figures;
import dev.tilework.ui.text.Messages;
import java.util.Set;

/** The coach's figures in words. Ratings are never called points. */
public record AdviceText(Messages messages) {
    /** Returns what a move gives up beside the best one, with no unit. */
    public String shortLoss(Advice advice, Direction move) {
        return isAsGoodAsBest(advice, move) ? messages.get("bestMove") : "−" + amount(advice, move);
    }

    public String loss(Advice advice, Direction move) {
        return isAsGoodAsBest(advice, move)
                ? messages.get("bestMove")
                : messages.get(
                        advice.unit() == Advice.Unit.POINTS ? "lossInPoints" : "lossInRating", amount(advice, move));
    }

    public String reason(Reason reason, Direction played) {
        String move = messages.name(played);
        if (reason instanceof Reason.RisksLosing risk) {
            return risk.chance() >= 1
                    ? messages.get("reasonLosesAtOnce", move)
                    : messages.get("reasonRisk", move, Figures.percent(risk.chance()));
        }
        if (reason instanceof Reason.LeavesCorner corner) {
            return messages.get("reasonCorner", move, corner.tile());
        }
        return messages.get(reason instanceof Reason.MissesWin ? "reasonMissesWin" : "reasonForced", move);
    }

    public static boolean isAsGoodAsBest(Advice advice, Direction move) {
        return new Verdict(move, advice).grade() == Grade.BEST
                || Set.of("0", "0.0").contains(amount(advice, move));
    }

    private static String amount(Advice advice, Direction move) {
        double loss = advice.bestValue() - advice.valueOf(move);
        return advice.unit() == Advice.Unit.POINTS ? Figures.rough(loss) : Figures.tenths(loss);
    }
}
