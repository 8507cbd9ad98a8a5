package dev.tilework.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.settings.Language;
import dev.tilework.settings.Setting;
import dev.tilework.settings.Theme;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FitWindowTest extends InWindow {
    private static final String UNTRANSLATED =
            "Tilework|English|2048verse|Ctrl|Shift|Enter|Esc|Space|Backspace|Delete|Cmd|Caps Lock|mac";
    private static final SnakeOptions LONGEST_NAMED =
            new SnakeOptions(SnakeOptions.Speed.CLASSIC, SnakeOptions.Edges.WALLS, SnakeOptions.Field.SMALL);

    @ParameterizedTest
    @CsvSource({"zh, DARK", "en, CONSOLE"})
    void everyButtonFitsTheSmallestWindow(Language language, Theme theme) {
        openSmallest(language, theme);
        tour(page -> assertThat(ask(this::buttonsThatDoNotFit)).as(page).isEmpty());
    }

    /** The other theme's face and the other language's are the system's, so their widths vary by machine. */
    @Test
    void noTextInTheBundledFaceIsCutShortAndNoneStaysEnglishInAnotherLanguage() {
        openSmallest(Language.ENGLISH, Theme.LIGHT);
        act(() -> shared.snake().startNew(LONGEST_NAMED));
        SoftAssertions.assertSoftly(softly -> tour(page -> {
            softly.assertThat(ask(this::buttonsThatDoNotFit)).as(page).isEmpty();
            softly.assertThat(ask(this::textsCutShort)).as(page).isEmpty();
            act(() -> shared.preferences.set(Setting.LANGUAGE, new Language("zh")));
            layOut();
            softly.assertThat(ask(this::texts))
                    .as(page + " in Chinese")
                    .filteredOn(text -> text.replaceAll(UNTRANSLATED, "").matches("(?s).*\\p{Lower}{3}.*"))
                    .isEmpty();
            act(() -> shared.preferences.set(Setting.LANGUAGE, Language.ENGLISH));
        }));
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
        act(() -> ((Button) find("#puzzles .board-card")).fire());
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

    private void openSmallest(Language language, Theme theme) {
        open(Games.played(1, 60));
        act(() -> {
            shared.preferences.set(Setting.LANGUAGE, language);
            shared.preferences.set(Setting.THEME, theme);
        });
        resize(360, 480);
    }

    private List<String> buttonsThatDoNotFit() {
        return stage.getScene().getRoot().lookupAll(".button").stream()
                .filter(InWindow::isShown)
                .filter(button -> !scrolls(button))
                .filter(button -> {
                    Bounds place = button.localToScene(button.getLayoutBounds());
                    return place.getMinX() < 0 || place.getMaxX() > 360 || place.getMaxY() > 480;
                })
                .map(Node::toString)
                .toList();
    }

    private static boolean scrolls(Node node) {
        return node != null && (node instanceof ScrollPane || scrolls(node.getParent()));
    }
}
