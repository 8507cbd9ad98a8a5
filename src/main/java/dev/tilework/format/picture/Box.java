package dev.tilework.format.picture;

/** A rectangle in a picture, in pixels and their fractions. */
public record Box(double left, double top, double width, double height) {
    static Box around(double x, double y, double width, double height) {
        return new Box(x - width / 2, y - height / 2, width, height);
    }

    double right() {
        return left + width;
    }

    double bottom() {
        return top + height;
    }

    double centreX() {
        return left + width / 2;
    }

    double centreY() {
        return top + height / 2;
    }

    double area() {
        return width * height;
    }

    /** The same centre, with each side times the factor. */
    Box grown(double factor) {
        return around(centreX(), centreY(), width * factor, height * factor);
    }

    /** The same place in a picture that is larger by the factor. */
    Box magnified(double factor) {
        return new Box(left * factor, top * factor, width * factor, height * factor);
    }

    Box union(Box other) {
        double x = Math.min(left, other.left);
        double y = Math.min(top, other.top);
        return new Box(x, y, Math.max(right(), other.right()) - x, Math.max(bottom(), other.bottom()) - y);
    }

    double sharedArea(Box other) {
        double across = Math.min(right(), other.right()) - Math.max(left, other.left);
        double down = Math.min(bottom(), other.bottom()) - Math.max(top, other.top);
        return Math.max(0, across) * Math.max(0, down);
    }

    /** From 0 for boxes apart to 1 for the same box. */
    double likeness(Box other) {
        double shared = sharedArea(other);
        return shared / (area() + other.area() - shared);
    }
}
