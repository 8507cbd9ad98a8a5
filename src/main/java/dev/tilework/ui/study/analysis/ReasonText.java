package dev.tilework.ui.study.analysis;

import dev.tilework.coach.review.Reason;
import dev.tilework.commentary.Commentary;
import dev.tilework.grid.Direction;
import dev.tilework.ui.kit.text.Messages;

/** Why a move was worse than the best one, in words.  */
public record ReasonText(Messages messages) {
    /** Names a kind of mistake in a few words, by its reason's code. A code from a later version has no name. */
    public String kind(String code) {
        return messages.texts().getOrDefault("mistake." + code, "");
    }

    public String sentence(Reason reason, Direction played, Direction best) {
        return new Commentary(messages.bundle().getValue()).sentence(reason, played, best);
    }
}
