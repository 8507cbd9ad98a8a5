package dev.tilework.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.settings.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every language's file to the English one. Nothing stands in for a text that a file lacks. */
class TranslationsTest {
    private static final Pattern PLURAL_FORM = Pattern.compile("\\.(zero|one|two|few|many)$");
    private static final Pattern BLANK = Pattern.compile("\\{\\d}|[{}]");

    private final Map<String, String> english = Bundle.english().texts();

    static Set<Language> languages() {
        return Bundle.languages().keySet();
    }

    @ParameterizedTest
    @MethodSource("languages")
    void hasEveryKeyAndNoOther(Language language) {
        assertThat(generalKeys(texts(language))).containsExactlyInAnyOrderElementsOf(generalKeys(english));
    }

    @ParameterizedTest
    @MethodSource("languages")
    void hasNoKeyTwice(Language language) throws IOException {
        Path file = Path.of("src/main/resources/dev/tilework/text/messages_" + language + ".properties");

        assertThat(Files.readAllLines(file).stream()
                        .filter(line -> !line.isBlank() && !line.startsWith("#"))
                        .map(line -> line.split("=", 2)[0].strip()))
                .doesNotHaveDuplicates();
    }

    /** A plural form may spell its count out, as in "once". */
    @ParameterizedTest
    @MethodSource("languages")
    void hasTheSameBlanks(Language language) {
        SoftAssertions.assertSoftly(softly -> texts(language).forEach((key, text) -> {
            String general = PLURAL_FORM.matcher(key).replaceFirst("");
            String spelledOut = general.equals(key) ? "" : "{0}";
            softly.assertThat(blanks(spelledOut + text))
                    .as(key)
                    .isEqualTo(blanks(spelledOut + english.getOrDefault(general, text)));
        }));
    }

    @ParameterizedTest
    @MethodSource("languages")
    void hasThePluralFormsThatItDeclaresAndNoOthers(Language language) {
        Map<String, String> file = LanguageFiles.read(language.tag()).orElseThrow();
        List<String> wanted = file.keySet().stream()
                .filter(key -> key.startsWith("locale.plural."))
                .map(key -> key.substring(key.lastIndexOf('.')))
                .flatMap(form -> english.keySet().stream()
                        .filter(key -> key.endsWith(".one"))
                        .map(key -> PLURAL_FORM.matcher(key).replaceFirst(form)))
                .toList();

        assertThat(texts(language).keySet())
                .containsAll(wanted)
                .filteredOn(PLURAL_FORM.asPredicate())
                .allSatisfy(key -> {
                    assertThat(english).containsKey(PLURAL_FORM.matcher(key).replaceFirst(""));
                    assertThat(file).containsKey("locale.plural" + key.substring(key.lastIndexOf('.')));
                });
    }

    @ParameterizedTest
    @MethodSource("languages")
    void namesItselfAndWritesSharesAndDates(Language language) {
        Bundle words = Bundle.of(language, Locale.ROOT);

        assertThat(Bundle.languages().get(language)).isEqualTo(words.get("locale.name"));
        assertThat(words.percent(0.25, 0)).contains("25", "%");
        assertThat(words.texts().keySet())
                .filteredOn(key -> key.endsWith("Pattern"))
                .isNotEmpty()
                .allSatisfy(key -> assertThat(DateTimeFormatter.ofPattern(words.get(key), Locale.ROOT)
                                .format(LocalDate.of(2026, 3, 14).atStartOfDay()))
                        .isNotBlank());
    }

    @ParameterizedTest
    @MethodSource("languages")
    void isChosenForASystemThatSpeaksItInAnyRegion(Language language) {
        assertThat(List.of("", "-CH", "-419", "-Latn-BR"))
                .map(region -> Bundle.of(Language.SYSTEM, Locale.forLanguageTag(language + region)))
                .map(Bundle::language)
                .containsOnly(language);
    }

    private static Map<String, String> texts(Language language) {
        return Bundle.of(language, Locale.ROOT).texts();
    }

    private static List<String> generalKeys(Map<String, String> texts) {
        return texts.keySet().stream()
                .filter(PLURAL_FORM.asPredicate().negate())
                .toList();
    }

    /** A stray brace counts as one, so that a blank that was mistyped is found too. */
    private static Set<String> blanks(String text) {
        return BLANK.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
    }
}
