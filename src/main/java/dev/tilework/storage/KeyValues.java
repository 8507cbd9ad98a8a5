package dev.tilework.storage;

import dev.tilework.format.input.EncodedText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The text of a file of {@code name=value} lines under a version line, as far as it could be read. */
record KeyValues(State state, Map<String, String> values) {
    static final long MOST_BYTES = 32 << 20;

    private static final String VERSION = "version";
    private static final String END = "# end";

    enum State {
        SOUND,
        MISSING,
        DAMAGED,
        NEWER,
        UNREADABLE
    }

    /** What one such file may hold. */
    interface Schema {
        boolean accepts(String name, String value);

        /** Returns whether {@link #accepts} can tell a whole value from one that was cut short. */
        default boolean noticesCuts() {
            return false;
        }

        /** Chooses between the value that a name had and one that came later, from us or from the disk. */
        default String merge(String name, String earlier, String later) {
            return later;
        }
    }

    /** Reads a file without ever writing or telling. */
    static KeyValues peek(Path file, Schema schema) {
        try {
            return Files.exists(file) ? parse(Disk.read(file, MOST_BYTES), schema) : without(State.MISSING);
        } catch (IOException e) {
            return without(State.UNREADABLE);
        }
    }

    /** The closing comment shows that the file was not cut short. */
    static String format(Map<String, String> values) {
        StringBuilder text = new StringBuilder(VERSION + "=1\n");
        for (Map.Entry<String, String> entry : new TreeMap<>(values).entrySet()) {
            String name = entry.getKey();
            text.append(Escapes.escape(name, name.equals(VERSION) ? "v" : "=#"))
                    .append('=')
                    .append(Escapes.escape(entry.getValue(), ""))
                    .append('\n');
        }
        return text.append(END).append('\n').toString();
    }

    static KeyValues parse(byte[] bytes, Schema schema) {
        List<String> lines = new ArrayList<>();
        EncodedText.of(bytes)
                .orLatin1()
                .lines()
                .forEach(line -> lines.add((lines.isEmpty() ? line.replace('\uFEFF', ' ') : line).strip()));
        boolean sound = lines.contains(END);
        boolean lastIsCut = !sound && !lines.isEmpty() && bytes[bytes.length - 1] != '\n' && !schema.noticesCuts();
        Map<String, String> values = new HashMap<>();
        for (String line : lastIsCut ? lines.subList(0, lines.size() - 1) : lines) {
            sound &= line.isEmpty() || line.startsWith("#") || versionIn(line).isPresent() || add(line, schema, values);
        }
        String version = "";
        for (String line : lines) {
            version = versionIn(line).orElse(version);
        }
        if (!version.equals("1") && version.matches("[1-9]\\d*")) {
            return without(State.NEWER);
        }
        return new KeyValues(sound && version.equals("1") ? State.SOUND : State.DAMAGED, values);
    }

    static KeyValues without(State state) {
        return new KeyValues(state, Map.of());
    }

    private static Optional<String> versionIn(String line) {
        int equals = line.indexOf('=');
        return equals > 0 && line.substring(0, equals).strip().equals(VERSION)
                ? Optional.of(line.substring(equals + 1).strip())
                : Optional.empty();
    }

    private static boolean add(String line, Schema schema, Map<String, String> values) {
        int equals = line.indexOf('=');
        Optional<String> name =
                Escapes.unescape(line.substring(0, Math.max(0, equals)).strip());
        Optional<String> value = Escapes.unescape(line.substring(equals + 1).strip());
        boolean readable =
                equals >= 0 && name.isPresent() && value.isPresent() && schema.accepts(name.get(), value.get());
        if (readable) {
            values.put(name.get(), value.get());
        }
        return readable;
    }
}
