package dev.tilework.storage;

import dev.tilework.record.Summary;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The stored games, and a sentence for each file among them that could not be read. */
public final class Listing {
    private final List<Index.Line> lines;
    private final List<String> problems;
    private final boolean indexOutdated;

    Listing(List<Index.Line> lines, List<String> problems, boolean indexOutdated) {
        this.lines = List.copyOf(lines);
        this.problems = List.copyOf(problems);
        this.indexOutdated = indexOutdated;
    }

    /** Returns the games, newest first. */
    public List<Summary> games() {
        return unsorted().sorted(Summary.NEWEST_FIRST).toList();
    }

    Stream<Summary> unsorted() {
        return lines.stream().map(Index.Line::summary);
    }

    public List<String> problems() {
        return problems;
    }

    /** Returns this listing with the given games in place of what the disk says of them. */
    Listing with(List<Summary> inMemory) {
        Map<String, Index.Line> byId = new HashMap<>();
        lines.forEach(line -> byId.put(line.summary().id(), line));
        inMemory.forEach(game -> byId.put(game.id(), new Index.Line(game, 0, 0)));
        return new Listing(List.copyOf(byId.values()), problems, false);
    }

    Slots slots() {
        return Slots.of(lines.stream()
                .sorted(Comparator.comparingLong(Index.Line::modified)
                        .thenComparing(line -> line.summary().started()))
                .map(Index.Line::summary)
                .toList());
    }

    Optional<String> freshIndex() {
        return indexOutdated ? Optional.of(Index.format(lines)) : Optional.empty();
    }
}
