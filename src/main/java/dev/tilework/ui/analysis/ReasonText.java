package dev.tilework.ui.analysis;

import dev.tilework.coach.review.Reason;
import dev.tilework.grid.Direction;
import dev.tilework.ui.text.Messages;

/** Why a move was worse than the best one, in words. */
public record ReasonText(Messages messages) {
    public String sentence(Reason reason, Direction played, Direction best) {
        return reason instanceof Reason.LeavesCorner corner
                ? messages.get("reasonCorner", messages.name(played), corner.tile())
                : messages.get("reasonMissesWin", messages.name(played));
    }
}
