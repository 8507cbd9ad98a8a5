package dev.tilework.ui.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tilework.settings.Language;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Translations of the phrases in which the readers and the data folder say what went wrong. */
final class Causes {
    private Causes() {}

    /** Returns the translations by their English patterns. English itself has none. */
    static Map<String, String> load(Language language) {
        try (InputStream in =
                Causes.class.getResourceAsStream("causes_" + language.name().toLowerCase(Locale.ROOT) + ".txt")) {
            return in == null ? Map.of() : pairs(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Map<String, String> pairs(String file) {
        List<String> lines = file.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
        Map<String, String> translations = new HashMap<>();
        for (int index = 0; index < lines.size(); index += 2) {
            translations.put(lines.get(index), lines.get(index + 1).strip());
        }
        return translations;
    }
}
