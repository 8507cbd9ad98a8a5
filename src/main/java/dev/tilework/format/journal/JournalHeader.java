package dev.tilework.format.journal;

import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** The lines of a journal before its moves: the format's version, then a name and a value each. */
final class JournalHeader {
    static final String MAGIC = "tilework-game";

    /** What every version of Tilework reads, and so what is written wherever it suffices. */
    static final int FIRST_VERSION = 1;

    /** Adds the moves that autoplay made. */
    static final int COACH_VERSION = 2;

    private static final int NEWEST_VERSION = COACH_VERSION;
    private static final String END = "moves";
    private static final int MOST_LINES = 64;

    private final int version;
    private final Map<String, String> fields = new LinkedHashMap<>();

    JournalHeader(int version) {
        this.version = version;
    }

    static JournalHeader read(JournalLines lines) throws Refusal {
        String[] first = lines.next().orElse("").split("\\h++", 2);
        if (first.length < 2 || !first[0].equals(MAGIC) || !first[1].matches("[1-9]\\d*+")) {
            throw new Refusal(Code.NO_FORMAT_LINE);
        }
        if (first[1].length() > 9 || Integer.parseInt(first[1]) > NEWEST_VERSION) {
            throw new Refusal(Code.NEWER_FORMAT, Problem.quote(first[1]));
        }
        JournalHeader header = new JournalHeader(Integer.parseInt(first[1]));
        for (int count = 0; count < MOST_LINES; count++) {
            String[] field = lines.next().orElse("").split("\\h++", 2);
            if (field[0].equals(END)) {
                return header;
            }
            header.set(field[0], field.length > 1 ? field[1] : "");
        }
        throw new Refusal(Code.HEADER_CUT_OFF);
    }

    boolean has(String name) {
        return fields.containsKey(name);
    }

    void set(String name, Object value) {
        fields.put(name, value.toString());
    }

    <T> T get(String name, Function<String, T> parser) throws Refusal {
        String text = fields.get(name);
        if (text == null) {
            throw new Refusal(Code.HEADER_LACKS, name);
        }
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException | DateTimeException e) {
            throw new Refusal(Code.HEADER_UNREADABLE, name, Problem.quote(text));
        }
    }

    long seed() throws Refusal {
        return get("seed", Long::parseLong);
    }

    Instant started() throws Refusal {
        return get("started", HeaderValues::started);
    }

    /** Puts the stand-in in the place of a line that is missing or cannot be read, and returns whether it had to. */
    boolean mend(String name, Object standIn, Function<String, ?> parser) {
        try {
            get(name, parser);
            return false;
        } catch (Refusal damaged) {
            set(name, standIn);
            return true;
        }
    }

    /** Returns the header as it is written, for the moves to be added to. */
    StringBuilder text() {
        StringBuilder text = new StringBuilder(MAGIC + " " + version + "\n");
        for (Map.Entry<String, String> field : fields.entrySet()) {
            text.append(field.getKey()).append(' ').append(field.getValue()).append('\n');
        }
        return text.append(END).append('\n');
    }
}
