package dev.tilework.commentary;

import dev.tilework.coach.level.Level;
import dev.tilework.coach.review.Fault;
import dev.tilework.coach.review.Habit;
import dev.tilework.coach.review.Habits;
import dev.tilework.coach.review.Merit;
import dev.tilework.coach.review.Reason;
import dev.tilework.grid.Direction;
import dev.tilework.text.Bundle;
import java.util.ArrayList;
import java.util.List;

/** Words what the coach has found, in one language. */
public record Commentary(Bundle words) {
    /** Says why a hint's move is good: "It merges the 16s, and the bottom row stays full." */
    public String sentence(Merit merit) {
        String line = edge(merit.side());
        List<Object> blanks = new ArrayList<>(List.of(merit.largest(), line));
        blanks.addAll(merit.tiles());
        String clause = words.get("merit." + merit.kind().code(), blanks.toArray());
        return words.get("merit.keeps." + merit.keeps(), clause, merit.largest(), line);
    }

    /** Sets a worse move against the best: "Up pulls 512 out of its corner; Down keeps it there." */
    public String sentence(Fault fault) {
        return fill("reason." + fault.reason().code() + (hasAZero(fault.reason()) ? ".never" : ""), fault);
    }

    /** Says in a few words what a move is about to do, without giving the best away: "Up pulls 512 out of its corner". */
    public String warning(Fault fault) {
        return fill("warning." + fault.reason().code(), fault);
    }

    /** Says in a few words what happened: "512 left its corner". */
    public String label(Fault fault) {
        return fill("label." + fault.reason().code(), fault);
    }

    /** Names a habit as a thing to do: "Keep the corner". */
    public String name(Habit habit) {
        return words.get("habit." + habit.code());
    }

    /** Says in one sentence how to keep a habit. */
    public String advice(Habit habit) {
        return words.get("habit." + habit.code() + ".advice");
    }

    /** Says of the costliest habit how often it lapsed: "Blocked tiles cost you most, on 3 moves." */
    public String cost(Habit habit, Habits.Measure measure) {
        return words.get("habit." + habit.code() + ".cost", words.count("habit.times", measure.lapses()));
    }

    /** Says what a level comes to: "Such play scores 7,400 on average, and makes 1024 in 24% of games." */
    public String sentence(Level.Rated level) {
        long next = 2 * level.usualTile();
        long tile = level.shareMaking(next) >= 0.05 ? next : level.usualTile();
        return words.get("level.facts", words.number(level.score()), tile, words.percent(level.shareMaking(tile), 0));
    }

    /** In each text of a reason {0} is the played move, {1} the best, and the reason's own figures follow. */
    private String fill(String key, Fault fault) {
        Reason reason = fault.reason();
        List<Object> blanks = new ArrayList<>(
                List.of(words.get("Direction." + fault.played()), words.get("Direction." + fault.best())));
        blanks.addAll(reason.tiles());
        blanks.addAll(figures(reason));
        return words.get(key, blanks.toArray());
    }

    private static boolean hasAZero(Reason reason) {
        return (reason instanceof Reason.RisksLosing losing && losing.bestChance() == 0)
                || (reason instanceof Reason.RisksForcedMove forced && forced.bestChance() == 0)
                || (reason instanceof Reason.LeavesFewerPairs fewer && fewer.pairs() == 0);
    }

    private List<Object> figures(Reason reason) {
        if (reason instanceof Reason.LosesByForce lost) {
            return List.of(words.count("withinMoves", lost.moves()));
        } else if (reason instanceof Reason.RisksLosing risk) {
            return List.of(words.count("withinMoves", risk.moves()), chance(risk.chance()), chance(risk.bestChance()));
        } else if (reason instanceof Reason.RisksForcedMove risk) {
            return List.of(chance(risk.chance()), chance(risk.bestChance()));
        } else if (reason instanceof Reason.OpensEdge opened) {
            return List.of(edge(opened.side()));
        } else if (reason instanceof Reason.LiftsLine lifted) {
            return List.of(edge(lifted.side()));
        } else if (reason instanceof Reason.MissesCascade cascade) {
            return List.of(cascade.made());
        } else if (reason instanceof Reason.PartsLikeTiles parted) {
            return List.of(parted.pairs(), parted.bestPairs());
        } else if (reason instanceof Reason.LeavesFewerPairs fewer) {
            return List.of(words.count("readyPairs", fewer.bestPairs()), fewer.pairs());
        }
        return reason instanceof Reason.LeavesLessRoom room
                ? List.of(words.count("emptyCells", room.empty()), room.bestEmpty())
                : List.of();
    }

    private String edge(Direction side) {
        return words.get("edge." + side);
    }

    /** Neither a risk nor its absence is rounded to a certainty. */
    private String chance(double chance) {
        return words.percent(chance > 0 && chance < 1 ? Math.max(0.01, Math.min(0.99, chance)) : chance, 0);
    }
}
