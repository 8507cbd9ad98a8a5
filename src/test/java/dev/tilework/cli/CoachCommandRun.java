package dev.tilework.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What a command printed, and its exit code. */
record CoachCommandRun(int code, String out, String err) {
    static CoachCommandRun of(Path dataFolder, String... args) {
        return reading(new byte[0], dataFolder, args);
    }

    static CoachCommandRun reading(byte[] input, Path dataFolder, String... args) {
        List<String> line = new ArrayList<>(List.of(args));
        line.addAll(List.of("--data-dir", dataFolder.toString()));
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        ByteArrayOutputStream complaints = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                new ByteArrayInputStream(input), new PrintStream(printed), new PrintStream(complaints), false);
        int code = Cli.run(line.toArray(String[]::new), terminal, window -> {
            throw new AssertionError("A command asked for the window");
        });
        return new CoachCommandRun(code, printed.toString(UTF_8), complaints.toString(UTF_8));
    }

    JsonObject json() {
        assertThat(err).isEmpty();
        return JsonParser.parseString(out).getAsJsonObject();
    }

    List<JsonObject> list(String field) {
        return json().getAsJsonArray(field).asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }
}
