package dev.tilework.learn;

import dev.tilework.grid.Direction;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The parts of a line of text. Whatever is wrong with one is an {@link IllegalArgumentException}. */
record Fields(List<String> parts) {
    private static final String NO_DATE = "-";

    /** Splits off this many parts. Any after them are passed over, which leaves room for a later version's. */
    static Fields of(String line, String separator, int count) {
        List<String> parts = List.of(line.strip().split(separator, -1));
        if (parts.size() < count) {
            throw new IllegalArgumentException("'" + line + "' has fewer than " + count + " parts.");
        }
        return new Fields(parts);
    }

    /** Reads a stored entry. One that is damaged is left out, and costs the others nothing. */
    static <T> Optional<T> ifSound(@Nullable String entry, Function<String, T> parser) {
        try {
            return Optional.ofNullable(entry).map(parser);
        } catch (IllegalArgumentException | DateTimeException damaged) {
            return Optional.empty();
        }
    }

    String text(int index) {
        return parts.get(index).strip();
    }

    Direction direction(int index) {
        return named(text(index));
    }

    Set<Direction> directions(int index) {
        return Arrays.stream(text(index).split(" +"))
                .filter(name -> !name.isEmpty())
                .map(Fields::named)
                .collect(Collectors.toUnmodifiableSet());
    }

    Optional<LocalDate> date(int index) {
        return text(index).equals(NO_DATE) ? Optional.empty() : Optional.of(LocalDate.parse(text(index)));
    }

    static String write(Set<Direction> directions) {
        return directions.stream()
                .sorted()
                .map(direction -> direction.name().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(" "));
    }

    static String write(Optional<LocalDate> date) {
        return date.map(LocalDate::toString).orElse(NO_DATE);
    }

    private static Direction named(String name) {
        return Direction.valueOf(name.toUpperCase(Locale.ROOT));
    }
}
