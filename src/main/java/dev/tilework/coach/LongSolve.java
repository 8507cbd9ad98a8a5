package dev.tilework.coach;

/** A solve that would give an exact or a truer answer, but is not quick. Those of one endgame are equal. */
public record LongSolve(double seconds) {
    private static final double LONGEST_UNASKED_SECONDS = 30;

    /** Returns whether it takes so long that it should start only when the player asks. */
    public boolean waitsToBeAsked() {
        return seconds > LONGEST_UNASKED_SECONDS;
    }
}
