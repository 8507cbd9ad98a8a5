package dev.tilework.ui.kit.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.tilework.settings.LetterKeys;
import java.util.List;
import java.util.Locale;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyboardTest {
    private static final List<KeyCode> WASD_AND_UNDO = List.of(KeyCode.W, KeyCode.A, KeyCode.S, KeyCode.D, KeyCode.Z);

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '`',
            value = {
                "ru, en, цфывя",
                "ua, en, цфівя",
                "rs, en, њасдж",
                "bg, en, уьяаю",
                "bg phonetic, en, васдз",
                "gr, en, ςασδζ",
                "il, en, 'שדגז",
                "ara, en, صشسيئ",
                "th, en, ไฟหกผ",
                "us, bg, уьяаю",
                "us, en, њасдж",
                "us, en, цфівя",
                "ru typewriter, en, ЦФЫВЯ"
            })
    void aLayoutWithoutLatinLettersGivesItsKeysByWhereTheyLie(String layout, String language, String typed) {
        assertThat(codes(new Keyboard(() -> layout, new Locale(language)), typed))
                .isEqualTo(WASD_AND_UNDO);
    }

    @Test
    void punctuationIsALetterOnlyWhileItsLayoutIsInUse() {
        Keyboard hebrew = new Keyboard(() -> "il", Locale.ENGLISH);
        hebrew.read(press("a", KeyCode.A));

        assertThat(codes(hebrew, "'")).containsExactly(KeyCode.QUOTE);
        assertThat(codes(new Keyboard(() -> "us", new Locale("he")), "'")).containsExactly(KeyCode.QUOTE);
    }

    @Test
    void latinKeysNeverAskTheSystem() {
        Keyboard keyboard = new Keyboard(() -> fail("asked"), Locale.ENGLISH);

        assertThat(keyboard.read(press("w", KeyCode.W))).isEqualTo(Keystroke.of(KeyCode.W));
        assertThat(keyboard.read(press("", KeyCode.UP))).isEqualTo(Keystroke.of(KeyCode.UP));
    }

    @ParameterizedTest
    @CsvSource({"ö, Ö", "ß, ß", "É, É"})
    void aLetterWithNoCodeCanBeBoundAndKept(String letter, String label) {
        Keyboard keyboard = new Keyboard(() -> "de", Locale.GERMAN);
        Keystroke key = keyboard.read(press(letter, KeyCode.UNDEFINED));

        Keymap kept =
                new Keymap(false, LetterKeys.WASD, new Keymap(false, LetterKeys.WASD, "").rebinding(Command.HINT, key));

        assertThat(kept.commandsFor(key)).containsExactly(Command.HINT);
        assertThat(kept.labels(Command.HINT)).containsExactly(label);
        assertThat(kept.commandsFor(keyboard.read(press("ä", KeyCode.UNDEFINED))))
                .isEmpty();
    }

    private static List<KeyCode> codes(Keyboard keyboard, String typed) {
        return typed.chars()
                .mapToObj(character ->
                        press(Character.toString(character), character == '\'' ? KeyCode.QUOTE : KeyCode.UNDEFINED))
                .map(key -> keyboard.read(key).code())
                .toList();
    }

    private static KeyEvent press(String text, KeyCode code) {
        return new KeyEvent(KeyEvent.KEY_PRESSED, "", text, code, false, false, false, false);
    }
}
