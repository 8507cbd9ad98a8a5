package dev.tilework.format.picture;

/** The straight line that fits some points best, by least squares. */
final class Trend {
    private int count;
    private double sumX;
    private double sumY;
    private double sumXx;
    private double sumXy;

    void add(double x, double y) {
        count++;
        sumX += x;
        sumY += y;
        sumXx += x * x;
        sumXy += x * y;
    }

    /** @param otherwise the answer if all points have the same x */
    double slope(double otherwise) {
        double spread = count * sumXx - sumX * sumX;
        return spread > 0 ? (count * sumXy - sumX * sumY) / spread : otherwise;
    }

    /** The height at x = 0 of the best line with this slope. */
    double start(double slope) {
        return (sumY - slope * sumX) / count;
    }
}
