package dev.tilework.coach.advice;

/** How much thinking a position may get. A budget of nodes gives the same advice on every run; one of time does not. */
public record Budget(Measure measure, long amount) {
    public enum Measure {
        NODES,
        NANOS
    }

    public static Budget nodes(long nodes) {
        return new Budget(Measure.NODES, nodes);
    }

    public static Budget millis(double millis) {
        return new Budget(Measure.NANOS, (long) (millis * 1e6));
    }
}
