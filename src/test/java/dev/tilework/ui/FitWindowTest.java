package dev.tilework.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.settings.Language;
import dev.tilework.settings.Setting;
import dev.tilework.settings.Theme;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.text.Bundle;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FitWindowTest extends InWindow {
    private static final String UNTRANSLATED =
            "Tilework|2048verse|Ctrl|Shift|Enter|Esc|Space|Backspace|Delete|Cmd|Caps Lock|mac";
    private static final Language WITHOUT_LATIN_LETTERS = new Language("zh");
    private static final SnakeOptions LONGEST_NAMED =
            new SnakeOptions(SnakeOptions.Speed.CLASSIC, SnakeOptions.Edges.WALLS, SnakeOptions.Field.SMALL);

    /** This theme's face is the system's, so the width of its texts varies by machine. */
    @Test
    void everyButtonFitsTheSmallestWindowInAMonospacedFace() {
        openSmallest(Theme.CONSOLE);
        tour(page -> assertThat(ask(() -> Clipping.buttonsOutside(stage.getScene())))
                .as(page)
                .isEmpty());
    }

    @Test
    void noPageAccentsAButtonThatCannotBePressed() {
        openSmallest(Theme.LIGHT);
        tour(page -> assertThat(ask(() -> stage.getScene().getRoot().lookupAll(".button.accent").stream()
                        .filter(button -> isShown(button) && button.isDisabled())
                        .toList()))
                .as(page)
                .isEmpty());
    }

    /** Where a machine has no face for a language's script, the boxes drawn instead are narrower, and prove less. */
    @ParameterizedTest
    @CsvSource({"360, 480", "900, 600"})
    void nothingIsClippedInAnyLanguageAndNothingStaysEnglish(int width, int height) {
        openSmallest(Theme.LIGHT);
        resize(width, height);
        act(() -> shared.snake().startNew(LONGEST_NAMED));
        Set<Language> languages = Bundle.languages().keySet();
        List<String> faults = new ArrayList<>();
        tour(page -> {
            for (Language language : languages) {
                speak(language);
                ask(() -> faults(language)).forEach(fault -> faults.add("\n" + language + ", " + page + ": " + fault));
            }
            speak(Language.ENGLISH);
        });

        assertThat(faults).isEmpty();
    }

    /** A tour meets few of the coach's sentences, so each is put in its panel here, with long words in its blanks. */
    @Test
    void everySentenceOfTheCoachFitsItsPanelInEveryLanguage() {
        openSmallest(Theme.LIGHT);
        go(Routes.toEveryScreen(shared).stream()
                .filter(Route.Practice.class::isInstance)
                .findFirst()
                .orElseThrow());
        awaitQuiet();
        List<String> cut = new ArrayList<>();
        for (Language language : Bundle.languages().keySet()) {
            speak(language);
            act(() -> sentences(Bundle.of(language, Locale.ROOT)).forEach(sentence -> {
                Label words = (Label) find(".answer-words");
                words.setText(sentence);
                stage.getScene().getRoot().layout();
                if (!((Text) words.lookup(".text")).getText().equals(sentence)) {
                    cut.add("\n" + sentence);
                }
            }));
        }

        assertThat(cut).isEmpty();
    }

    private static Stream<String> sentences(Bundle words) {
        String move = words.get("Direction.LEFT");
        String edge = words.get("edge.LEFT");
        return words.texts().keySet().stream()
                .filter(key -> key.matches("(reason|warning|merit|rule|training|Ending|aim|placeTile|follow|shot).*"))
                .map(key -> {
                    String text = words.get(key, move, move, edge, "16384", "16384");
                    return key.startsWith("warning")
                            ? words.get("heldBack", text, move)
                            : key.startsWith("merit") ? words.get("merit.keeps.LINE", text, "16384", edge) : text;
                });
    }

    private void speak(Language language) {
        act(() -> shared.preferences.override(Setting.LANGUAGE, language));
        // Text that wraps settles in a second pass.
        layOut();
        layOut();
    }

    private List<String> faults(Language language) {
        List<String> faults = new ArrayList<>(Clipping.texts(stage.getScene()));
        faults.addAll(Clipping.buttonsOutside(stage.getScene()));
        if (language.equals(WITHOUT_LATIN_LETTERS)) {
            texts().stream()
                    .filter(text -> text.replaceAll(UNTRANSLATED, "").matches("(?s).*\\p{Lower}{3}.*"))
                    .forEach(text -> faults.add(text + " stays English"));
        }
        return faults;
    }

    /** Shows every screen once the coach and the disk have filled it, and an exercise at each of its stages. */
    private void tour(Consumer<String> check) {
        List<Route> routes = Routes.toEveryScreen(shared);
        for (Route route : routes) {
            go(route);
            check(route.screen().toString(), check);
        }
        go(routes.stream().filter(Route.Summary.class::isInstance).findFirst().orElseThrow());
        awaitQuiet();
        act(() -> ((Button) find(".turning-point .button")).fire());
        answer("a turning point", check);
        go(Page.LEARN);
        awaitQuiet();
        act(() -> ((Button) find("#mistakes")).fire());
        answer("a puzzle", check);
    }

    private void answer(String task, Consumer<String> check) {
        check(task, check);
        act(() -> fireKey(
                KeyCode.valueOf(((Route.Exercise) page())
                        .tasks()
                        .get(0)
                        .played()
                        .orElseThrow()
                        .name()),
                false,
                true));
        check(task + ", answered wrongly", check);
        IntStream.range(0, 3).forEach(press -> act(() -> fireKey(KeyCode.ENTER, false, true)));
        check(task + ", solved", check);
    }

    private void check(String page, Consumer<String> check) {
        awaitQuiet();
        check.accept(page);
    }

    private void openSmallest(Theme theme) {
        open(Games.played(1, 60));
        act(() -> shared.preferences.set(Setting.THEME, theme));
        resize(360, 480);
    }
}
