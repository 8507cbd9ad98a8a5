package dev.tilework.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.settings.Language;
import dev.tilework.settings.Setting;
import dev.tilework.settings.Theme;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.ui.shell.navigation.Page;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.text.Text;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FitWindowTest extends InWindow {
    private static final SnakeOptions LONGEST_NAMED =
            new SnakeOptions(SnakeOptions.Speed.CLASSIC, SnakeOptions.Edges.WALLS, SnakeOptions.Field.SMALL);

    @ParameterizedTest
    @CsvSource({"en, LIGHT", "zh, DARK", "en, CONSOLE"})
    void everyButtonFitsTheSmallestWindow(Language language, Theme theme) {
        openSmallest(language, theme);
        for (Page page : Page.values()) {
            go(page);
            assertThat(ask(this::buttonsThatDoNotFit)).as(page.name()).isEmpty();
        }
    }

    /** The other theme's face and the other language's are the system's, so their widths vary by machine. */
    @Test
    void noTextInTheBundledFaceIsCutShort() {
        openSmallest(Language.ENGLISH, Theme.LIGHT);
        act(() -> shared.snake.startNew(LONGEST_NAMED));
        SoftAssertions.assertSoftly(softly -> {
            for (Page page : Page.values()) {
                go(page);
                softly.assertThat(ask(this::textsCutShort)).as(page.name()).isEmpty();
            }
        });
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
                .filter(FitWindowTest::isShown)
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

    private static boolean isShown(Node node) {
        return node == null || (node.isVisible() && isShown(node.getParent()));
    }

    private List<String> textsCutShort() {
        return stage.getScene().getRoot().lookupAll(".text").stream()
                .filter(FitWindowTest::isShown)
                .map(drawn -> ((Text) drawn).getText())
                .filter(text -> text.endsWith("..."))
                .toList();
    }
}
