package dev.tilework.coach.level;

import dev.tilework.coach.level.model.LevelLadder;
import java.util.List;
import java.util.Optional;

/** Whom the coach speaks to: a player of some mean score, or its own best play. {@link #parse} reads {@code toString}. */
public sealed interface Level {
    Level BEST = Best.PLAY;

    /** Reads {@code best}, or a number from 1,000 to 100,000. */
    static Optional<Level> parse(String text) {
        String word = text.strip();
        if (word.matches("\\d{1,6}|\\d{1,3},\\d{3}")) {
            int score = Integer.parseInt(word.replace(",", ""));
            return score < Rated.LOWEST || score > Rated.HIGHEST ? Optional.empty() : Optional.of(new Rated(score));
        }
        return Optional.of(BEST).filter(best -> best.toString().equalsIgnoreCase(word));
    }

    /** The coach's own play, which lies above every number. */
    enum Best implements Level {
        PLAY;

        @Override
        public String toString() {
            return "best";
        }
    }

    /** A player who plays as people do, and makes this mean score on classic 4x4. */
    record Rated(int score) implements Level {
        public static final int LOWEST = 1000;
        public static final int HIGHEST = 100_000;
        public static final Rated NEWCOMER = new Rated(3000);

        /** How many of the latest games a player's level comes from. */
        public static final int GAMES_COMBINED = 10;

        static final LevelLadder LADDER = LevelLadder.shipped();

        public Rated {
            if (score < LOWEST || score > HIGHEST) {
                throw new IllegalArgumentException(
                        "A level is from " + LOWEST + " to " + HIGHEST + ", not " + score + ".");
            }
        }

        /** Returns the level nearest to a score, to two significant digits, since no estimate is finer. */
        public static Rated near(double score) {
            double step = score < 10_000 ? 100 : 1000;
            return new Rated((int) Math.max(LOWEST, Math.min(HIGHEST, Math.round(score / step) * step)));
        }

        /** Returns a player's level: the geometric mean of their latest games' levels, or a newcomer's if none. */
        public static Rated combining(List<Rated> newestFirst) {
            return near(Math.exp(newestFirst.stream()
                    .limit(GAMES_COMBINED)
                    .mapToDouble(level -> Math.log(level.score()))
                    .average()
                    .orElse(Math.log(NEWCOMER.score()))));
        }

        /** Returns the lowest level that makes this tile in half its games, or the highest if none does. */
        public static Rated making(long tile) {
            Rated level = new Rated(LOWEST);
            while (level.score() < HIGHEST && level.usualTile() < tile) {
                level = near(level.score() * 1.06);
            }
            return level;
        }

        /** Returns the share of classic games in which such play makes a tile. */
        public double shareMaking(long tile) {
            return LADDER.reached(score, tile);
        }

        /** Returns the largest tile that such play makes in half its games. No goal is smaller. */
        public long usualTile() {
            long tile = 32;
            while (shareMaking(2 * tile) >= 0.5) {
                tile *= 2;
            }
            return tile;
        }

        @Override
        public String toString() {
            return String.valueOf(score);
        }
    }
}
