package dev.tilework.ui.kit.text;

import dev.tilework.history.Standing;

/** A game's place among the player's others, in two lines. */
public record StandingText(Standing standing, Messages messages) {
    public String rank() {
        if (standing.games() == 1) {
            return messages.get(
                    switch (standing.among()) {
                        case ALL -> "firstOfItsKind";
                        case WITH_HELP -> "firstWithHelp";
                        case WITHOUT_HELP -> "firstWithoutHelp";
                    });
        }
        String games = messages.number(standing.games());
        String place = standing.rank() == 1
                ? messages.get("bestOf", games)
                : messages.get("rankOf", messages.number(standing.rank()), games);
        return switch (standing.among()) {
            case ALL -> place;
            case WITH_HELP -> messages.get("amongWithHelp", place);
            case WITHOUT_HELP -> messages.get("amongWithoutHelp", place);
        };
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
