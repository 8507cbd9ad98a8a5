package dev.tilework.ui.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.tilework.Games;
import dev.tilework.format.EncodedText;
import dev.tilework.format.GameReader;
import dev.tilework.format.JournalText;
import dev.tilework.format.Phrase;
import dev.tilework.format.Refusal;
import dev.tilework.settings.Language;
import dev.tilework.twenty48.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.Test;

class CausesTest {
    private static final String LITERAL = "\"(?:[^\"\\\\]|\\\\.)*+\"";
    private static final Pattern PHRASE =
            Pattern.compile("(?:new Refusal|new BadMove|new IOException|Phrase\\.of)\\(\\s*(" + LITERAL
                    + "(?:\\s*\\+\\s*" + LITERAL + ")*)");
    private static final List<String> FROM_THE_SYSTEM = List.of("no space left on device", "read-only file system");
    private static final List<List<String>> IMPOSSIBLE_MOVES = List.of(
            List.of("2 4/4 2", "L 1 2 a1"),
            List.of("2 0/0 0", "U 1 2 b2"),
            List.of("2 0/0 0", "L 1 2 b2"),
            List.of("0 0/0 2", "D 1 2 a1"),
            List.of("0 0/0 2", "R 1 2 a1"),
            List.of("2 0/0 0", "R 1 2 b1"),
            List.of("2 0/0 0", "R 1 2 c3"),
            List.of("2 0/0 0", "R 1 8 a1"),
            List.of("2 0/0 0", "R 2000000000 2 a1"),
            List.of("2 0/0 0", "undo"),
            List.of("2 0/0 0", "redo"));

    private final Map<String, String> translations = Causes.load(Language.ZH);
    private final Messages chinese = new Messages(new SimpleObjectProperty<>(Language.ZH), Locale.ENGLISH);

    @Test
    void everyPhraseIsTranslatedAndNoTranslationIsUnused() throws IOException, Refusal {
        Set<String> patterns = patternsInTheSource();
        patterns.addAll(FROM_THE_SYSTEM);
        for (List<String> example : IMPOSSIBLE_MOVES) {
            String replay = JournalText.replay(Games.from(example.get(0))) + example.get(1);
            reader().read(EncodedText.of(replay)).damage().orElseThrow().in(pattern -> {
                patterns.add(pattern);
                return pattern;
            });
        }

        assertThat(translations.keySet()).containsExactlyInAnyOrderElementsOf(patterns);
    }

    @Test
    void aTranslationKeepsItsBlanks() {
        assertThat(translations)
                .allSatisfy(
                        (english, translated) -> assertThat(blanks(translated)).isEqualTo(blanks(english)));
    }

    @Test
    void aRefusalIsWordedInTheWindowsLanguage() {
        Refusal refusal = catchThrowableOfType(Refusal.class, () -> reader().read(EncodedText.of("2 0/0 37")));

        assertThat(chinese.cause(refusal.phrase())).isEqualTo("第 2 行第 2 列的 '37' 不是方块：方块是从 2 起的 2 的幂。");
    }

    @Test
    void usersTextAndUnknownReasonsStayAsTheyAre() {
        Phrase phrase = Phrase.of("{0} cannot be read: {1}.", "1 cell {1}", Phrase.of("quota {0} exceeded {"));

        assertThat(chinese.cause(phrase)).isEqualTo("无法读取 1 cell {1}：quota {0} exceeded {。");
    }

    private static GameReader reader() {
        return new GameReader(Rules.CLASSIC, 1, Games.NOON);
    }

    private static List<String> blanks(String pattern) {
        return Pattern.compile("\\{\\d}")
                .matcher(pattern)
                .results()
                .map(MatchResult::group)
                .sorted()
                .toList();
    }

    private static Set<String> patternsInTheSource() throws IOException {
        Set<String> patterns = new HashSet<>();
        for (String name : List.of("format", "storage")) {
            try (Stream<Path> files = Files.list(Path.of("src/main/java/dev/tilework", name))) {
                for (Path file : files.toList()) {
                    PHRASE.matcher(Files.readString(file))
                            .results()
                            .map(call -> call.group(1).replaceAll("^\"|\"$|\"\\s*\\+\\s*\"", ""))
                            .forEach(escaped -> patterns.add(escaped.translateEscapes()));
                }
            }
        }
        return patterns;
    }
}
