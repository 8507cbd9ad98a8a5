package dev.tilework.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tilework.format.journal.HeaderValues;
import dev.tilework.history.Achievements;
import dev.tilework.history.Kind;
import dev.tilework.history.Milestone;
import dev.tilework.history.Origin;
import dev.tilework.history.Summary;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import java.util.stream.Stream;

/** The cache of summaries. A line counts only while its checksum holds and its journal's length and time are unchanged. */
final class Index {
    private static final String NAME = "tilework-index ";
    private static final String HEADER = NAME + "2";

    /** Room for about 400,000 games. */
    private static final long MOST_BYTES = 64 << 20;

    record Line(Summary summary, long bytes, long modified) {}

    private final Map<String, Line> lines = new HashMap<>();
    private final Map<String, Kind> kinds = new HashMap<>();
    private boolean newer;

    Index(Path file) {
        if (!Files.isRegularFile(file) || file.toFile().length() > MOST_BYTES) {
            return;
        }
        try (BufferedReader reader = new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
            String header = String.valueOf(reader.readLine());
            if (header.equals(HEADER)) {
                reader.lines().forEach(this::add);
            } else {
                newer = header.matches(NAME + "([3-9]|[1-9]\\d+)");
            }
        } catch (IOException | UncheckedIOException e) {
            // Whatever is missing is read from the journals.
        }
    }

    boolean newer() {
        return newer;
    }

    int size() {
        return lines.size();
    }

    Optional<Line> find(String id, long bytes, long modified) {
        return Optional.ofNullable(lines.get(id)).filter(line -> line.bytes() == bytes && line.modified() == modified);
    }

    static String format(List<Line> all) {
        StringBuilder text = new StringBuilder(HEADER).append('\n');
        for (Line line : all) {
            StringJoiner fields = new StringJoiner("\t");
            (line.summary() instanceof Summary.Tiles tiles
                            ? fields(tiles, line)
                            : fields((Summary.Snake) line.summary(), line))
                    .forEach(field -> fields.add(String.valueOf(field)));
            text.append(fields.toString().hashCode())
                    .append('\t')
                    .append(fields)
                    .append('\n');
        }
        return text.toString();
    }

    private static Stream<Object> fields(Summary.Tiles game, Line line) {
        Achievements reached = game.achievements();
        return Stream.concat(
                Stream.of(
                        game.id(),
                        game.kind().key(),
                        HeaderValues.text(game.origin()),
                        line.bytes(),
                        line.modified(),
                        game.started().toEpochMilli(),
                        game.score(),
                        game.moves(),
                        game.topTile(),
                        game.playMillis(),
                        game.finished(),
                        game.won(),
                        game.assisted(),
                        game.setUp(),
                        reached.unassistedScore(),
                        reached.peakScore(),
                        reached.completed()),
                reached.milestones().stream().flatMap(milestone -> Stream.of(milestone.moves(), milestone.millis())));
    }

    private static Stream<Object> fields(Summary.Snake game, Line line) {
        return Stream.of(
                game.id(),
                game.kind().key(),
                line.bytes(),
                line.modified(),
                game.started().toEpochMilli(),
                game.score(),
                game.moves(),
                game.length(),
                game.playMillis(),
                game.finished(),
                game.won());
    }

    private void add(String text) {
        int tab = text.indexOf('\t');
        String body = text.substring(tab + 1);
        if (tab > 0 && text.startsWith(body.hashCode() + "\t")) {
            try {
                Line line = parse(new StringTokenizer(body, "\t"));
                HeaderValues.dayOf(line.summary().started());
                lines.put(line.summary().id(), line);
            } catch (IllegalArgumentException | NoSuchElementException | DateTimeException e) {
                // That game is read from its journal.
            }
        }
    }

    private Line parse(StringTokenizer fields) {
        String id = fields.nextToken();
        Kind kind = kinds.computeIfAbsent(fields.nextToken(), Kind::parse);
        return kind instanceof Kind.Tiles tiles ? parse(id, tiles, fields) : parse(id, (Kind.Snake) kind, fields);
    }

    private static Line parse(String id, Kind.Snake kind, StringTokenizer fields) {
        long bytes = number(fields);
        long modified = number(fields);
        Summary summary = new Summary.Snake(
                id,
                kind,
                Instant.ofEpochMilli(number(fields)),
                number(fields),
                (int) number(fields),
                (int) number(fields),
                number(fields),
                flag(fields),
                flag(fields));
        return new Line(summary, bytes, modified);
    }

    private static Line parse(String id, Kind.Tiles kind, StringTokenizer fields) {
        Origin origin = HeaderValues.origin(fields.nextToken());
        long bytes = number(fields);
        long modified = number(fields);
        Summary summary = new Summary.Tiles(
                id,
                kind,
                origin,
                Instant.ofEpochMilli(number(fields)),
                number(fields),
                (int) number(fields),
                number(fields),
                number(fields),
                flag(fields),
                flag(fields),
                flag(fields),
                flag(fields),
                achievements(fields));
        return new Line(summary, bytes, modified);
    }

    private static Achievements achievements(StringTokenizer fields) {
        long unassistedScore = number(fields);
        long peakScore = number(fields);
        boolean completed = flag(fields);
        List<Milestone> milestones = new ArrayList<>();
        while (fields.hasMoreTokens()) {
            milestones.add(
                    new Milestone(Milestone.SMALLEST_TILE << milestones.size(), (int) number(fields), number(fields)));
        }
        return new Achievements(unassistedScore, peakScore, milestones, completed);
    }

    private static long number(StringTokenizer fields) {
        return Long.parseLong(fields.nextToken());
    }

    private static boolean flag(StringTokenizer fields) {
        return Boolean.parseBoolean(fields.nextToken());
    }
}
