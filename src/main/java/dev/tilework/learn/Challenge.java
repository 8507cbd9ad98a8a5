package dev.tilework.learn;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.twenty48.Game;
import java.util.List;
import java.util.Optional;

/**
 * An aim, with the coach's figure for it.
 *
 * @param expected a chance from 0 to 1, or points
 */
public record Challenge(Aim aim, double expected) {
    /** Finds the aim behind the advice on a start. An exact figure comes before an estimate, and there may be neither. */
    public static Optional<Challenge> of(Game start, Advice advice) {
        List<Challenge> bestFirst = advice.moves().stream()
                .flatMap(move -> of(start, move.outlook()).stream())
                .toList();
        return bestFirst.stream()
                .filter(Challenge::isExact)
                .findFirst()
                .or(() -> bestFirst.stream().findFirst());
    }

    private static Optional<Challenge> of(Game start, Outlook outlook) {
        if (outlook instanceof Outlook.ExactChance exact) {
            return Optional.of(new Challenge(Aim.Endgame.on(start.board(), exact.goal()), exact.chance()));
        }
        if (outlook instanceof Outlook.ExactPoints exact) {
            return Optional.of(new Challenge(new Aim.Points(start.score()), exact.points()));
        }
        if (outlook instanceof Outlook.OwnChance own) {
            return Optional.of(new Challenge(Aim.NewTile.on(start.board(), own.tile()), own.chance()));
        }
        return outlook instanceof Outlook.EstimatedChance estimate
                ? Optional.of(new Challenge(Aim.NewTile.on(start.board(), estimate.tile()), estimate.chance()))
                : Optional.empty();
    }

    public boolean isExact() {
        return !(aim instanceof Aim.NewTile);
    }

    /** Returns the tally of one attempt, which ended so in this game. */
    public Tally tally(Ending ending, Game game) {
        return new Tally(1, aim.result(ending, game), expected);
    }
}
