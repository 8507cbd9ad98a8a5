package dev.tilework.format.foreign;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import java.io.IOException;
import java.io.StringReader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds JSON as a file or a browser's console has it, parses it leniently, and names the place where it is broken. */
final class Json {
    /** An object's first name: in quotes, in escaped quotes within a string, or bare as a console prints the web game's. */
    private static final Pattern OBJECT = Pattern.compile(
            "\\{\\s*+(?:(\\\\?)\"[^\"\\n]{0,200}+\"\\s*+:|'?(?:grid|score|over|won|keepPlaying)'?\\s*+:)");

    private Json() {}

    static boolean occursIn(String text) {
        return OBJECT.matcher(text).find();
    }

    /** Parses the first object, passing over the quotes or words around it. A second one is refused. */
    static JsonObject objectIn(String text) throws Refusal {
        Matcher start = OBJECT.matcher(text);
        if (!start.find()) {
            throw new Refusal(Code.UNKNOWN_JSON);
        }
        String json = text.substring(start.start());
        Trickle reader = new Trickle(
                "\\".equals(start.group(1)) ? json.replace("\\\"", "\"").replace("\\n", " ") : json);
        try {
            JsonObject object = JsonParser.parseReader(new JsonReader(reader)).getAsJsonObject();
            String rest = reader.text.substring(reader.taken);
            if (occursIn(rest)) {
                throw object.has("grid")
                        ? new Refusal(Code.TWO_BOARDS, Problem.quote(rest.strip()))
                        : new Refusal(Code.UNKNOWN_JSON);
            }
            return object;
        } catch (JsonParseException e) {
            String taken = (text.substring(0, start.start()) + reader.text.substring(0, reader.taken)).stripTrailing();
            throw new Refusal(Code.BROKEN_JSON, taken.lines().count(), taken.length() - taken.lastIndexOf('\n') - 1);
        }
    }

    /** Gives out a character at a time, so that how many were taken shows where the parser stopped. */
    private static final class Trickle extends StringReader {
        private final String text;
        private int taken;

        Trickle(String text) {
            super(text);
            this.text = text;
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            int count = super.read(buffer, offset, Math.min(1, length));
            taken += Math.max(0, count);
            return count;
        }
    }
}
