package dev.tilework.coach.level.model;

/**
 * How a model player weighs a move against the whim of the moment, which has a weight of 1.
 *
 * @param greed the liking for merges and room
 * @param order the liking for tiles that grow towards the corner
 * @param habit the reluctance to pull the corner's row off its edge, or the largest tile out of its corner
 * @param insight the weight of a trained eye for how long a board will last
 * @param foresight how many new tiles that eye looks past, on average
 */
public record Style(double greed, double order, double habit, double insight, double foresight) {
    /** Returns the style that lies this share of the way to another. */
    public Style towards(Style other, double share) {
        return new Style(
                greed + share * (other.greed - greed),
                order + share * (other.order - order),
                habit + share * (other.habit - habit),
                insight + share * (other.insight - insight),
                foresight + share * (other.foresight - foresight));
    }
}
