package dev.tilework.ui.study.analysis;

import dev.tilework.coach.review.Reason;
import dev.tilework.grid.Direction;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.study.advice.AdviceText;
import java.util.List;
import java.util.stream.Stream;

/** Why a move was worse than the best one, in words. In each text {0} is the played move and {1} the best. */
public record ReasonText(Messages messages) {
    /** Names a kind of mistake in a few words, by its reason's code. A code from a later version has no name. */
    public String kind(String code) {
        return messages.texts().getOrDefault("mistake." + code, "");
    }

    public String sentence(Reason reason, Direction played, Direction best) {
        Stream<Object> moves = Stream.of(messages.name(played), messages.name(best));
        Object[] blanks = Stream.concat(moves, figures(reason).stream()).toArray();
        return messages.get("reason." + reason.code() + (isNeverTrueOfBest(reason) ? ".never" : ""), blanks);
    }

    private static boolean isNeverTrueOfBest(Reason reason) {
        return (reason instanceof Reason.RisksLosing losing && losing.bestChance() == 0)
                || (reason instanceof Reason.RisksForcedMove forced && forced.bestChance() == 0);
    }

    private List<Object> figures(Reason reason) {
        if (reason instanceof Reason.LosesByForce lost) {
            return List.of(messages.count("withinMoves", lost.moves()));
        }
        if (reason instanceof Reason.RisksLosing risk) {
            return List.of(
                    messages.count("withinMoves", risk.moves()), chance(risk.chance()), chance(risk.bestChance()));
        }
        if (reason instanceof Reason.RisksForcedMove risk) {
            return List.of(risk.tile(), chance(risk.chance()), chance(risk.bestChance()));
        }
        if (reason instanceof Reason.OpensEdge edge) {
            return List.of(messages.get("edge." + edge.side()));
        }
        if (reason instanceof Reason.LeavesLessRoom room) {
            return List.of(messages.count("emptyCells", room.empty()), room.bestEmpty());
        }
        return tiles(reason);
    }

    private static List<Object> tiles(Reason reason) {
        if (reason instanceof Reason.LeavesCorner left) {
            return List.of(left.tile());
        }
        if (reason instanceof Reason.MissesCorner missed) {
            return List.of(missed.tile());
        }
        if (reason instanceof Reason.ShiftsTile shifted) {
            return List.of(shifted.tile());
        }
        if (reason instanceof Reason.MissesMerge missed) {
            return List.of(missed.tile());
        }
        if (reason instanceof Reason.MissesPair missed) {
            return List.of(missed.tile());
        }
        if (reason instanceof Reason.Splits split) {
            return List.of(split.smaller(), split.larger());
        }
        if (reason instanceof Reason.MissesLink missed) {
            return List.of(missed.smaller(), missed.larger());
        }
        return reason instanceof Reason.Buries buried ? List.of(buried.small(), buried.large()) : List.of();
    }

    private String chance(double chance) {
        return new AdviceText(messages).wholePercent(chance);
    }
}
