package dev.tilework.ui.kit.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Imported;
import dev.tilework.settings.Language;
import dev.tilework.text.Bundle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.junit.jupiter.api.Test;

/** Holds the English bundle to the texts that the window asks for. BundleTest holds the other languages to it. */
class MessagesTest {
    private final Set<String> keys = Bundle.english().texts().keySet().stream()
            .filter(key -> !key.startsWith("Problem.") && !key.equals("Language.SYSTEM"))
            .collect(Collectors.toSet());

    @Test
    void noKeyIsMissing() throws IOException {
        String source = source();
        Set<String> asked = all("\\$\\{text\\.(\\w+)}", source);
        all("essages(?:\\(\\))?\\s*\\.(?:get|count)\\(((?:[^,;()]|\\([^;()]*\\))*)", source)
                .forEach(firstArgument -> asked.addAll(all("\"([a-z]\\w+)\"(?!\\s*\\+)", firstArgument)));

        assertThat(asked).hasSizeGreaterThan(150);
        assertThat(keys).containsAll(asked);
    }

    @Test
    void noKeyIsUnused() throws IOException {
        Set<String> mentioned = all("(?:\"|\\$\\{text\\.)(\\w+)(?=[\"}.])", source());

        assertThat(keys.stream()
                        .filter(key -> Character.isLowerCase(key.charAt(0)))
                        .filter(key -> !mentioned.contains(key.split("\\.")[0])))
                .isEmpty();
    }

    @Test
    void anEnumThatIsNamedAtAllHasANameForExactlyItsConstants() {
        Map<String, Set<String>> named = keys.stream()
                .filter(key -> Character.isUpperCase(key.charAt(0)))
                .map(key -> key.split("\\."))
                .collect(Collectors.groupingBy(
                        parts -> parts[0], Collectors.mapping(parts -> parts[1], Collectors.toSet())));
        List<Map.Entry<String, Set<String>>> enums = Imported.source().stream()
                .filter(type -> type.isEnum())
                .map(type -> Map.entry(
                        type.getSimpleName(),
                        type.getEnumConstants().stream()
                                .map(constant -> constant.name())
                                .collect(Collectors.toSet())))
                .toList();

        assertThat(named.entrySet()).hasSizeGreaterThan(10).isSubsetOf(enums);
    }

    @Test
    void boundTextFollowsTheLanguage() {
        ObjectProperty<Language> language = new SimpleObjectProperty<>(Language.SYSTEM);
        Messages messages = new Messages(language, Locale.SIMPLIFIED_CHINESE);
        ObservableValue<String> undo = messages.bind(() -> messages.get("undo"));
        assertThat(undo.getValue()).isEqualTo("撤销");

        language.set(Language.ENGLISH);

        assertThat(undo.getValue()).isEqualTo("Undo");
    }

    private static String source() throws IOException {
        StringBuilder source = new StringBuilder();
        try (Stream<Path> files = Files.walk(Path.of("src/main"))) {
            for (Path file : files.filter(path -> path.toString().matches(".*\\.(java|fxml)"))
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

    @Test
    void aTextThatIsOnlySubscribedToOutlivesACollection() {
        ObjectProperty<Language> language = new SimpleObjectProperty<>(Language.ENGLISH);
        Messages messages = new Messages(language, Locale.ENGLISH);
        List<String> heard = new ArrayList<>();
        messages.bind(() -> messages.get("undo")).subscribe(text -> heard.add(text));

        System.gc();
        language.set(new Language("zh"));

        assertThat(heard).containsExactly("Undo", "撤销");
    }
}
