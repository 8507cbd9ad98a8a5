package dev.tilework.history;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The figures for one kind of game. */
public sealed interface Statistics {
    /** Returns the games that count, oldest first: played here from a deal, and at some time ended or won. */
    List<? extends Summary> games();

    /** Snake knows no assistance, and takes no notice of {@code withAssisted}. */
    static Statistics of(Kind kind, Collection<Summary> all, boolean withAssisted) {
        Stream<Summary> played =
                all.stream().filter(game -> game.kind().equals(kind)).sorted(Summary.NEWEST_FIRST.reversed());
        return kind instanceof Kind.Tiles
                ? Tiles.of(
                        played.map(Summary.Tiles.class::cast)
                                .filter(game -> !game.imported() && !game.setUp())
                                .toList(),
                        withAssisted)
                : new Snake(played.map(Summary.Snake.class::cast)
                        .filter(Summary::finished)
                        .toList());
    }

    default long meanScore() {
        return Math.round(games().stream().mapToLong(Summary::score).average().orElse(0));
    }

    default long bestScore() {
        return games().stream().mapToLong(Summary::score).max().orElse(0);
    }

    /**
     * The figures of 2048.
     *
     * @param fastest for each tile, the fewest moves and shortest time in any unassisted stretch of play
     */
    record Tiles(List<Summary.Tiles> games, List<Milestone> fastest) implements Statistics {
        private static Tiles of(List<Summary.Tiles> played, boolean withAssisted) {
            SortedMap<Long, Milestone> fastest = new TreeMap<>();
            played.stream()
                    .flatMap(game -> game.achievements().milestones().stream())
                    .forEach(milestone -> fastest.merge(milestone.tile(), milestone, Milestone::best));
            return new Tiles(
                    played.stream()
                            .filter(game -> game.achievements().completed() && (withAssisted || !game.assisted()))
                            .toList(),
                    List.copyOf(fastest.values()));
        }

        /** Returns how many games ended with each largest tile. */
        public SortedMap<Long, Integer> topTileCounts() {
            return tally(games.stream().map(Summary.Tiles::topTile));
        }

        public double winRate() {
            return games.stream().mapToInt(game -> game.won() ? 1 : 0).average().orElse(0);
        }
    }

    /** The figures of Snake. */
    record Snake(List<Summary.Snake> games) implements Statistics {
        public static final int LENGTH_BANDS = 8;

        public int longest() {
            return games.stream().mapToInt(Summary.Snake::length).max().orElse(0);
        }

        /** Returns how many lengths one band covers: a multiple of 5. */
        public long lengthBand() {
            return 5L * (longest() / (5 * LENGTH_BANDS) + 1);
        }

        /** Returns how many games ended in each band, by the band's shortest length. */
        public SortedMap<Long, Integer> lengthCounts() {
            long band = lengthBand();
            return tally(games.stream().map(game -> game.length() / band * band));
        }
    }

    private static SortedMap<Long, Integer> tally(Stream<Long> values) {
        SortedMap<Long, Integer> counts = new TreeMap<>();
        values.forEach(value -> counts.merge(value, 1, Integer::sum));
        return Collections.unmodifiableSortedMap(counts);
    }
}
