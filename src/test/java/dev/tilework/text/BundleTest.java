package dev.tilework.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.settings.Language;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BundleTest {
    private static final String RUSSIAN = """
            locale.plural.one=n % 10 = 1 and n % 100 != 11
            locale.plural.few=n % 10 = 2..4 and n % 100 != 12..14
            locale.group=\\u00A0
            locale.groupFrom=5
            locale.decimal=,
            locale.percent={0}\\u00A0%
            moves={0} ходов
            moves.one={0} ход
            moves.few={0} хода
            """;

    private final Bundle english = Bundle.english();

    @Test
    void listsEveryFileWithItsOwnName() {
        assertThat(Bundle.languages())
                .containsEntry(Language.ENGLISH, "English")
                .containsEntry(new Language("zh"), "简体中文");
    }

    @ParameterizedTest
    @CsvSource({
        "system, zh-Hans-CN, zh",
        "system, zh-TW, zh",
        "system, zh-CN-u-nu-hanidec, zh",
        "system, und, en",
        "system, tlh, en",
        "system, en-GB, en",
        "ZH, en-US, zh",
        "en, zh, en",
        "tlh, zh, en"
    })
    void speaksTheClosestLanguage(String chosen, String system, String spoken) {
        assertThat(Bundle.of(new Language(chosen), Locale.forLanguageTag(system))
                        .language())
                .hasToString(spoken);
    }

    @ParameterizedTest
    @CsvSource({"0, ходов", "1, ход", "2, хода", "5, ходов", "11, ходов", "12, ходов", "21, ход", "104, хода"})
    void aFileDeclaresItsOwnPlurals(long count, String word) throws IOException {
        assertThat(translation(RUSSIAN).count("moves", count)).isEqualTo(count + " " + word);
    }

    @Test
    void aTextThatIsMissingIsNamedWithItsLanguage() throws IOException {
        Bundle russian = translation(RUSSIAN);

        assertThatThrownBy(() -> russian.get("undo")).hasMessageContainingAll("undo", "xx");
    }

    @Test
    void aMissingFormIsTheLanguagesOwnGeneralOne() throws IOException {
        Bundle french = translation("locale.plural.one=n = 0,1\nmoves={0} coups de {1}");

        assertThat(french.count("moves", 1, "Zoé")).isEqualTo("1 coups de Zoé");
    }

    @Test
    void aFileDeclaresItsOwnNumbers() throws IOException {
        Bundle russian = translation(RUSSIAN);

        assertThat(List.of(russian.number(2048), russian.decimal(-16384.25, 1), russian.percent(0.782, 1)))
                .containsExactly("2048", "-16\u00A0384,3", "78,2\u00A0%");
        assertThat(translation("locale.groupSizes=3,2").number(123_456_789)).isEqualTo("12,34,56,789");
        assertThat(List.of(
                        english.number(-123_456),
                        english.decimal(-0.001, 2),
                        english.decimal(9.996, 2),
                        english.percent(1, 0)))
                .containsExactly("-123,456", "0.00", "10.00", "100%");
    }

    @Test
    void wordsProblemsWithinProblemsAndLeavesOtherValuesAlone() {
        Problem problem = Problem.of(Code.CANNOT_READ, "{1}$0.txt", Problem.of(Code.ACCESS_DENIED));

        assertThat(english.problem(problem)).isEqualTo("{1}$0.txt cannot be read: permission was denied.");
        assertThat(Bundle.of(new Language("zh"), Locale.ROOT).problem(problem)).isEqualTo("无法读取 {1}$0.txt：没有访问权限。");
    }

    @Test
    void everyCodeHasATextAndEveryTextACode() {
        Set<String> worded = english.texts().keySet().stream()
                .filter(key -> key.startsWith("Problem."))
                .map(key -> key.split("\\.", -1)[1])
                .collect(Collectors.toSet());

        assertThat(worded)
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(Code.values()).map(Code::name).toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "n", "i = 1", "n = one", "n = 1 = 2"})
    void aBrokenPluralRuleIsRefused(String rule) {
        assertThatThrownBy(() -> translation("locale.plural.one=" + rule)).isInstanceOf(IllegalArgumentException.class);
    }

    private static Bundle translation(String file) throws IOException {
        return new Bundle(new Language("xx"), LanguageFiles.parse(file));
    }
}
