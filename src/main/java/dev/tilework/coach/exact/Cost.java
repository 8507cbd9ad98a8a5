package dev.tilework.coach.exact;

/**
 * Roughly what a solve takes.
 *
 * @param seconds on two cores, or infinity if it is too large for the memory
 * @param bytes the size of its table
 */
public record Cost(double seconds, double bytes) {
    static final Cost NOTHING = new Cost(0, 0);
    static final Cost TOO_LARGE = new Cost(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);

    Cost times(double factor) {
        return new Cost(factor * seconds, factor * bytes);
    }

    Cost plus(Cost other) {
        return new Cost(seconds + other.seconds, bytes + other.bytes);
    }
}
