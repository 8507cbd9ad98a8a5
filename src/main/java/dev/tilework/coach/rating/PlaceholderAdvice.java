package dev.tilework.coach.rating;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.Placeholders;
import dev.tilework.twenty48.Board;
import java.util.Optional;
import java.util.stream.Stream;

/** Carries the advice on a board whose placeholders were filled in back to the board as it was given. */
final class PlaceholderAdvice {
    private PlaceholderAdvice() {}

    /** The result is empty if only merging the placeholders keeps the game going. */
    static Optional<Advice> of(Board board, Placeholders placeholders, Advice filledIn) {
        if (filledIn.moves().stream().allMatch(move -> move.outlook() instanceof Outlook.LosesByForce)) {
            return Optional.empty();
        }
        Stream<RatedMove> holding = filledIn.moves().stream()
                .map(move -> new RatedMove(
                        move.direction(), move.value(), towards(placeholders.smallest(), move.outlook())));
        Stream<RatedMove> onlyMerging = Directions.ALL.stream()
                .filter(move -> board.move(move).moved() && filledIn.of(move).isEmpty())
                .map(move -> new RatedMove(move, 0, new Outlook.Unsure()));
        return Optional.of(
                new Advice(Stream.concat(holding, onlyMerging).toList(), filledIn.unit(), filledIn.sharesLost()));
    }

    /** No figure may name a tile that only the filled-in chain would make. */
    private static Outlook towards(long tile, Outlook outlook) {
        if (outlook instanceof Outlook.ExactChance exact) {
            return new Outlook.ExactChance(exact.chance(), exact.goal(), Math.min(tile, exact.completes()));
        } else if (outlook instanceof Outlook.EstimatedChance estimate) {
            return new Outlook.EstimatedChance(estimate.chance(), Math.min(tile, estimate.tile()));
        }
        return outlook instanceof Outlook.LosesByForce ? new Outlook.Unsure() : outlook;
    }
}
