package dev.tilework.ui.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.settings.Language;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.twenty48.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.Test;

class MessagesTest {
    private static final List<String> NAMED_ENUMS = List.of(
            "grid.Direction",
            "twenty48.Rules",
            "snake.SnakeOptions$Speed",
            "snake.SnakeOptions$Edges",
            "snake.SnakeOptions$Field",
            "settings.Theme",
            "settings.AnimationSpeed",
            "settings.LetterKeys",
            "settings.Trackpad",
            "settings.Language",
            "settings.Setting$Asking",
            "format.Export",
            "coach.Grade",
            "coach.Advice$Unit",
            "ui.play.Pace",
            "ui.library.Order",
            "ui.library.Filter$Showing");

    private final Map<String, String> english = Messages.load(Language.EN);

    @Test
    void bothLanguagesHaveTheSameKeysAndBlanks() {
        Map<String, String> chinese = Messages.load(Language.ZH);

        assertThat(chinese.keySet()).isEqualTo(english.keySet());
        english.forEach((key, text) ->
                assertThat(all("(\\{\\d})", chinese.get(key))).as(key).isEqualTo(all("(\\{\\d})", text)));
    }

    @Test
    void noKeyIsMissing() throws Exception {
        String source = source();
        Set<String> asked = new HashSet<>(all("\\$\\{text\\.(\\w+)}", source));
        all("(?:essages(?:\\(\\))?\\s*\\.get|[ (]list)\\(([^,;]*?)[,)]\\s", source)
                .forEach(call -> asked.addAll(all("\"([a-z]\\w+)\"", call)));
        all("essages(?:\\(\\))?\\s*\\.get\\(\"(\\w+)\"", source).forEach(asked::add);
        all("\\.count\\(\\s*\"(\\w+)\"", source).forEach(key -> asked.addAll(List.of(key, key + ".one")));
        asked.addAll(enumKeys());

        assertThat(asked).hasSizeGreaterThan(200);
        assertThat(english.keySet()).containsAll(asked);
    }

    @Test
    void noKeyIsUnused() throws Exception {
        Set<String> mentioned = all("(?:\"|\\$\\{text\\.)(\\w+)(?=[\"}])", source());
        mentioned.addAll(enumKeys());

        assertThat(english.keySet())
                .allSatisfy(key -> assertThat(mentioned.contains(key.replaceFirst("\\.one$", "")))
                        .as(key)
                        .isTrue());
    }

    @Test
    void followsTheSystemAndKeepsFilledInTextAsItIs() {
        Messages messages = new Messages(new SimpleObjectProperty<>(Language.SYSTEM), Locale.SIMPLIFIED_CHINESE);

        assertThat(messages.get("cannotRead", "{1}.txt", "$0")).isEqualTo("无法读取 {1}.txt：$0。");
    }

    private static Set<String> enumKeys() throws ClassNotFoundException {
        Set<String> keys = new HashSet<>();
        for (String name : NAMED_ENUMS) {
            for (Object constant : Class.forName("dev.tilework." + name).getEnumConstants()) {
                String key = Messages.keyOf((Enum<?>) constant);
                keys.addAll(
                        constant instanceof Rules || constant instanceof SnakeOptions.Speed
                                ? List.of(key, key + ".about")
                                : List.of(key));
            }
        }
        return keys;
    }

    private static String source() throws IOException {
        StringBuilder source = new StringBuilder();
        try (Stream<Path> files = Files.walk(Path.of("src/main"))) {
            for (Path file : files.filter(path -> path.toString().matches(".*[/\\\\]ui[/\\\\].*\\.(java|fxml)"))
                    .toList()) {
                source.append(Files.readString(file));
            }
        }
        return source.toString();
    }

    private static Set<String> all(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toCollection(HashSet::new));
    }
}
