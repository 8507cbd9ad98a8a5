package dev.tilework.format.foreign;

import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.tilework.problem.Code;
import dev.tilework.problem.Refusal;
import java.io.IOException;
import java.io.StringReader;

/** Parses JSON leniently, and names the place where it is broken. */
final class Json {
    private Json() {}

    static JsonElement parse(String text) throws Refusal {
        Trickle reader = new Trickle(text);
        try {
            return JsonParser.parseReader(reader);
        } catch (JsonParseException e) {
            String taken = text.substring(0, reader.taken).stripTrailing();
            throw new Refusal(Code.BROKEN_JSON, taken.lines().count(), taken.length() - taken.lastIndexOf('\n') - 1);
        }
    }

    /** Gives out a character at a time, so that how many were taken shows where the parser stopped. */
    private static final class Trickle extends StringReader {
        private int taken;

        Trickle(String text) {
            super(text);
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            int count = super.read(buffer, offset, Math.min(1, length));
            taken += Math.max(0, count);
            return count;
        }
    }
}
