package dev.tilework.storage;

import dev.tilework.format.input.EncodedText;
import dev.tilework.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiPredicate;

/**
 * A small file of {@code name=value} lines under a version line, as far as it could be read.
 *
 * @param original the file's bytes, kept only where it is damaged
 */
record KeyValues(State state, Map<String, String> values, Optional<byte[]> original, Optional<Problem> failure) {
    private static final String VERSION = "version";
    private static final String END = "# end";

    enum State {
        SOUND,
        MISSING,
        DAMAGED,
        NEWER,
        UNREADABLE
    }

    static KeyValues read(Path file, BiPredicate<String, String> accepts) {
        try {
            return Files.exists(file) ? parse(Files.readAllBytes(file), accepts) : without(State.MISSING);
        } catch (IOException e) {
            return new KeyValues(State.UNREADABLE, Map.of(), Optional.empty(), Optional.of(Problem.reason(e)));
        }
    }

    /** The closing comment shows that the file was not cut short. */
    static String format(Map<String, ?> values) {
        StringBuilder text = new StringBuilder(VERSION + "=1\n");
        new TreeMap<String, Object>(values)
                .forEach((name, value) ->
                        text.append(name).append('=').append(value).append('\n'));
        return text.append(END).append('\n').toString();
    }

    private static KeyValues parse(byte[] bytes, BiPredicate<String, String> accepts) {
        Map<String, String> values = new HashMap<>();
        List<String> lines = EncodedText.of(bytes)
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        boolean sound = lines.contains(END);
        for (String line : lines) {
            int equals = line.indexOf('=');
            String name = line.substring(0, Math.max(0, equals)).strip();
            String value = line.substring(equals + 1).strip();
            if (line.startsWith("#")) {
                continue;
            }
            if (!name.isEmpty() && (name.equals(VERSION) || accepts.test(name, value))) {
                values.put(name, value);
            } else {
                sound = false;
            }
        }
        String version = Objects.requireNonNullElse(values.remove(VERSION), "");
        if (!version.equals("1") && version.matches("[1-9]\\d*")) {
            return without(State.NEWER);
        }
        return sound && version.equals("1")
                ? new KeyValues(State.SOUND, values, Optional.empty(), Optional.empty())
                : new KeyValues(State.DAMAGED, values, Optional.of(bytes), Optional.empty());
    }

    private static KeyValues without(State state) {
        return new KeyValues(state, Map.of(), Optional.empty(), Optional.empty());
    }
}
