package dev.tilework.history;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The figures for one kind of game.
 *
 * @param games those that count, oldest first: played here, and at some time ended or won
 * @param topCounts how many of them ended with each largest tile, or with a snake in each band of lengths
 * @param fastest for each tile, the fewest moves and shortest time in any unassisted stretch of play
 */
public record Statistics(List<Summary> games, SortedMap<Long, Integer> topCounts, List<Milestone> fastest) {
    public static final int LENGTH_BANDS = 8;

    public static Statistics of(Kind kind, Collection<Summary> all, boolean withAssisted) {
        List<Summary> played = all.stream()
                .filter(game -> game.kind().equals(kind) && !game.imported())
                .toList();
        List<Summary> games = played.stream()
                .filter(game -> game.achievements().completed() && (withAssisted || !game.assisted()))
                .sorted(Summary.NEWEST_FIRST.reversed())
                .toList();
        long band = lengthBand(games);
        SortedMap<Long, Integer> topCounts = new TreeMap<>();
        games.forEach(game -> topCounts.merge(game.isSnake() ? game.top() / band * band : game.top(), 1, Integer::sum));
        SortedMap<Long, Milestone> fastest = new TreeMap<>();
        played.stream()
                .flatMap(game -> game.achievements().milestones().stream())
                .forEach(milestone -> fastest.merge(milestone.tile(), milestone, Milestone::best));
        return new Statistics(games, Collections.unmodifiableSortedMap(topCounts), List.copyOf(fastest.values()));
    }

    private static long lengthBand(List<Summary> games) {
        long longest = games.stream().mapToLong(Summary::top).max().orElse(0);
        return 5 * (longest / (5 * LENGTH_BANDS) + 1);
    }

    /** Returns how many lengths one of Snake's bands covers. */
    public long lengthBand() {
        return lengthBand(games);
    }

    public double winRate() {
        return games.stream().mapToInt(game -> game.won() ? 1 : 0).average().orElse(0);
    }

    public long meanScore() {
        return Math.round(games.stream().mapToLong(Summary::score).average().orElse(0));
    }

    public long bestScore() {
        return games.stream().mapToLong(Summary::score).max().orElse(0);
    }
}
