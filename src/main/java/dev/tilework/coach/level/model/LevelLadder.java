package dev.tilework.coach.level.model;

import java.util.Arrays;
import java.util.List;

/** The model players whose games were measured, from the weakest up. A level between two is played by a mix of them. */
public record LevelLadder(List<Rung> rungs) {
    static final String FILE_NAME = "ladder.txt";

    /** The exponents of the tiles that a rung has shares for. */
    static final int FIRST_TILE = 5;

    static final int LAST_TILE = 15;

    /**
     * One measured player.
     *
     * @param score the mean score under classic rules
     * @param reached for each tile from 32 up, the share of games that made it
     */
    public record Rung(double score, Style style, List<Double> reached) {}

    /** A place on the ladder: above one rung, by this share of the way to the next. */
    public record Place(int below, double share) {}

    public static LevelLadder shipped() {
        return new LevelLadder(NumberRows.shipped(FILE_NAME).stream()
                .map(row -> new Rung(
                        row[0],
                        new Style(row[1], row[2], row[3], row[4], row[5]),
                        Arrays.stream(row).skip(6).boxed().toList()))
                .toList());
    }

    public Place place(double score) {
        int below = 0;
        while (below < rungs.size() - 2 && rungs.get(below + 1).score() < score) {
            below++;
        }
        double lower = rungs.get(below).score();
        double share = Math.log(score / lower) / Math.log(rungs.get(below + 1).score() / lower);
        return new Place(below, Math.max(0, Math.min(1, share)));
    }

    public Style style(double score) {
        Place place = place(score);
        return rungs.get(place.below())
                .style()
                .towards(rungs.get(place.below() + 1).style(), place.share());
    }

    /** Returns the share of games in which a player of this mean score makes a tile. */
    public double reached(double score, long tile) {
        int exponent = Long.numberOfTrailingZeros(tile);
        if (exponent > LAST_TILE) {
            return 0;
        }
        int index = Math.max(0, exponent - FIRST_TILE);
        Place place = place(score);
        return (1 - place.share()) * rungs.get(place.below()).reached().get(index)
                + place.share() * rungs.get(place.below() + 1).reached().get(index);
    }
}
