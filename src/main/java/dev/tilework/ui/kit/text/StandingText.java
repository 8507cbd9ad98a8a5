package dev.tilework.ui.kit.text;

import dev.tilework.history.Standing;

/** A game's place among the player's others, in two lines. */
public record StandingText(Standing standing, Messages messages) {
    public String rank() {
        if (standing.games() == 1) {
            return messages.get("firstOfItsKind");
        }
        String games = messages.number(standing.games());
        return standing.rank() == 1
                ? messages.get("bestOf", games)
                : messages.get("rankOf", messages.number(standing.rank()), games);
    }

    public String distance() {
        if (standing.games() == 1) {
            return messages.get("scoreToBeat");
        }
        if (standing.margin() == 0) {
            return messages.get("levelWithBest");
        }
        return messages.get(
                standing.margin() > 0 ? "aheadOfBest" : "shortOfBest", messages.number(Math.abs(standing.margin())));
    }
}
