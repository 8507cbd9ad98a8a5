package dev.tilework.storage;

import dev.tilework.history.Summary;
import dev.tilework.problem.Problem;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The stored games, and a sentence for each file among them that could not be read. */
public final class Listing {
    private final List<Index.Line> lines;
    private final List<Problem> problems;
    private final boolean indexOutdated;

    Listing(List<Index.Line> lines, List<Problem> problems, boolean indexOutdated) {
        this.lines = lines.stream()
                .sorted(Comparator.comparing(Index.Line::summary, Summary.NEWEST_FIRST))
                .toList();
        this.problems = List.copyOf(problems);
        this.indexOutdated = indexOutdated;
    }

    /** Returns the games, newest first. */
    public List<Summary> games() {
        return lines.stream().map(Index.Line::summary).toList();
    }

    public List<Problem> problems() {
        return problems;
    }

    /** Returns this listing with the given games in place of what the disk says of them. */
    Listing with(List<Summary> inMemory) {
        Set<String> ids = inMemory.stream().map(Summary::id).collect(Collectors.toSet());
        Stream<Index.Line> others =
                lines.stream().filter(line -> !ids.contains(line.summary().id()));
        return new Listing(
                Stream.concat(others, inMemory.stream().map(game -> new Index.Line(game, 0, 0)))
                        .toList(),
                problems,
                false);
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
