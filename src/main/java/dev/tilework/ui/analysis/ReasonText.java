package dev.tilework.ui.analysis;

import dev.tilework.coach.review.Reason;
import dev.tilework.grid.Direction;
import dev.tilework.ui.text.Messages;

/** Why a move was worse than the best one, in words. */
public record ReasonText(Messages messages) {
    /** Names a kind of mistake in a few words, by its reason's code. A code from a later version has no name. */
    public String kind(String code) {
        return messages.texts().getOrDefault("mistake." + code, "");
    }

    public String sentence(Reason reason, Direction played, Direction best) {
        return reason instanceof Reason.LeavesCorner corner
                ? messages.get("reasonCorner", messages.name(played), corner.tile())
                : messages.get("reasonMissesWin", messages.name(played));
    }
}
