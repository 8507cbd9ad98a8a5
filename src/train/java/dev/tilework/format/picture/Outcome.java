package dev.tilework.format.picture;

import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Board;

/** How a screenshot was read, against the board that was drawn in it. */
public enum Outcome {
    CERTAIN,
    RIGHT_WITH_DOUBTS,
    WRONG_ONLY_IN_DOUBTS,
    REFUSED,
    MISREAD;

    public static Outcome of(Screenshot screenshot) {
        try {
            return of(PictureReader.read(PictureFile.decode(screenshot.bytes())), screenshot.board());
        } catch (Refusal refusal) {
            return REFUSED;
        }
    }

    private static Outcome of(Reading reading, Board drawn) {
        if (reading.board().equals(drawn)) {
            return reading.doubts().isEmpty() ? CERTAIN : RIGHT_WITH_DOUBTS;
        }
        return reading.allows(drawn) ? WRONG_ONLY_IN_DOUBTS : MISREAD;
    }

    public boolean isRight() {
        return this == CERTAIN || this == RIGHT_WITH_DOUBTS;
    }
}
