package dev.tilework.ui.kit.input;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/**
 * Turns key events into keystrokes. On Linux a layout without Latin letters gives characters and no key codes, so its
 * keys are told by where they lie. Cyrillic layouts put the same letters in different places: the system is asked
 * which one it has, and a letter that this one lacks corrects it.
 */
public final class Keyboard {
    private static final String LATIN = "QWERTYUIOPASDFGHJKLZXCVBNM";

    /** Each is named as X names it. Where nothing else decides, the first that has a letter does. */
    private static final List<Layout> LAYOUTS = List.of(
            new Layout("ru", "ru", "йцукенгшщзфывапролдячсмить"),
            new Layout("ua", "uk", "йцукенгшщзфівапролдячсмить"),
            new Layout("by", "be", "йцукенгшўзфывапролдячсміть"),
            new Layout("rs", "sr", "љњертзуиопасдфгхјклжџцвбнм"),
            new Layout("mk", "mk", "љњертѕуиопасдфгхјклзџцвбнм"),
            new Layout("bg", "bg", ",уеишщксдзьяаожгтнвюйъэфхп"),
            new Layout("bg phonetic", "bg", "явертъуиопасдфгхйклзьцжбнм"),
            new Layout("bg bas_phonetic", "bg", "чшертъуиопасдфгхйклзжцвбнм"),
            new Layout("ru phonetic", "ru", "явертыуиопасдфгхйклзьцжбнм"),
            new Layout("gr", "el", ";ςερτυθιοπασδφγηξκλζχψωβνμ"),
            new Layout("il", "he", "/'קראטוןםפשדגכעיחלךזסבהנמצ"),
            new Layout("ara", "ar", "ضصثقفغعهخحشسيبلاتنمئءؤرﻻىة"),
            new Layout("ir", "fa", "ضصثقفغعهخحشسیبلاتنمظطزرذدپ"),
            new Layout("th", "th", "ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท"));

    private final Supplier<String> systemLayout;
    private final String language;
    private boolean asked;
    private @Nullable Layout inUse;
    private boolean typingLatin;

    /** The keys are the characters in the places of {@link #LATIN}'s. */
    private record Layout(String name, String language, String keys) {
        boolean has(char character) {
            return keys.indexOf(character) >= 0;
        }
    }

    /** The system's layout is asked for once, at the first key that needs it: its name, and any variant after a space. */
    public Keyboard(Supplier<String> systemLayout, Locale locale) {
        this.systemLayout = systemLayout;
        this.language = locale.getLanguage();
    }

    public Keystroke read(KeyEvent key) {
        KeyCode code = key.getCode();
        String text = key.getText().toLowerCase(Locale.ROOT);
        if (code.isLetterKey()) {
            typingLatin = true;
        } else if (text.length() == 1) {
            code = placeOf(text.charAt(0)).orElse(code);
        }
        boolean named = code == KeyCode.UNDEFINED && text.length() == 1 && !Character.isISOControl(text.charAt(0));
        return new Keystroke(
                code, named ? text : "", key.isControlDown(), key.isMetaDown(), key.isAltDown(), key.isShiftDown());
    }

    private Optional<KeyCode> placeOf(char character) {
        List<Layout> possible =
                LAYOUTS.stream().filter(layout -> layout.has(character)).toList();
        if (possible.isEmpty()) {
            return Optional.empty();
        }
        askOnce();
        // Every layout has punctuation, so that says nothing about which one is in use.
        if (character > Byte.MAX_VALUE) {
            typingLatin = false;
            if (inUse == null || !inUse.has(character)) {
                inUse = possible.stream()
                        .filter(layout -> layout.language().equals(language))
                        .findFirst()
                        .orElse(possible.get(0));
            }
        }
        int place = inUse == null || typingLatin ? -1 : inUse.keys().indexOf(character);
        return place < 0 ? Optional.empty() : Optional.of(KeyCode.valueOf(LATIN.substring(place, place + 1)));
    }

    private void askOnce() {
        if (!asked) {
            asked = true;
            String name = systemLayout.get() + " ";
            inUse = LAYOUTS.stream()
                    .filter(layout -> name.startsWith(layout.name() + " "))
                    .max(Comparator.comparing(Layout::name))
                    .orElse(null);
        }
    }
}
