package dev.tilework.ui.snake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.history.SnakeRecord;
import dev.tilework.snake.Mazes;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.snake.Snakes;
import dev.tilework.ui.InWindow;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SnakeViewTest extends InWindow {
    @BeforeEach
    void openWindow() {
        open(Games.played(1, 5));
    }

    @Test
    void theFieldIsAsWideAsTheWindowAllows() {
        go(Page.SNAKE);

        assertThat(ask(() -> find("#field").getLayoutBounds().getWidth())).isGreaterThan(0.9 * stage.getWidth());
    }

    @Test
    void runsPausesAndEndsWhereItCrashed() {
        act(() -> shared.snake().startNew(SnakeOptions.parse("turbo-wrap-small")));
        robot.type(KeyCode.UP, KeyCode.SPACE);
        assertThat(text("#pause")).isEqualTo("Resume");

        go(Page.NEW_SNAKE);
        click("#brisk");
        robot.moveTo(centreOf("#field"))
                .press(MouseButton.PRIMARY)
                .moveBy(0, -80)
                .release(MouseButton.PRIMARY);
        await(() -> find("#card").isVisible() && find(".snake-burst").isVisible());
        assertThat(text("#card .caption")).isEqualTo("YOU HIT A WALL");
        assertThat(text("#enterHint")).isEqualTo("Press Enter to play again");

        robot.type(KeyCode.ENTER);
        assertThat(text("#banner")).contains("start");
        assertThat(ask(() -> find(".snake-burst").isVisible())).isFalse();
    }

    @Test
    void thePauseTheCountdownAndTheResultAreAnnounced() {
        act(() -> shared.snake().startNew(SnakeOptions.parse("turbo-walls-small")));
        List<String> said = new CopyOnWriteArrayList<>();
        act(() -> {
            find("#field").accessibleTextProperty().subscribe(text -> said.add(text));
            Stream.of(KeyCode.UP, KeyCode.SPACE, KeyCode.SPACE).forEach(key -> fireKey(key, false, true));
        });
        await(() -> find("#card").isVisible());

        assertThat(said)
                .containsSubsequence("3", "2", "1")
                .anyMatch(text -> text.contains("Paused"))
                .anyMatch(text -> text.contains("YOU HIT A WALL"));
        assertThat(ask(() -> find("#field").getAccessibleRole()))
                .as("a role whose value is read out")
                .isEqualTo(AccessibleRole.TEXT_FIELD);
    }

    @Test
    void inTheSmallestWindowNoStartPromptHidesTheApple() {
        resize(360, 480);
        go(Page.SNAKE);
        for (int game = 0; game < 30; game++) {
            act(() -> {
                fireKey(KeyCode.N, true, true);
                fireKey(KeyCode.LEFT, false, true);
            });
            assertPromptClearOfApple();
        }
        go(Page.SNAKE_DUEL);
        assertPromptClearOfApple();
    }

    @Test
    void theLongestEndCardFitsTheSmallestWindow() {
        resize(360, 480);
        SnakeRecord record = Games.snake(Snakes.SMALL_WRAP, 1);
        act(() -> shared.snake().play(store.games().draft(record)));
        await(() -> !((Label) find("#card .strong")).getText().isEmpty());
        layOut();

        assertThat(ask(() -> find("#card").lookupAll(".text").stream()
                        .map(drawn -> ((Text) drawn).getText())
                        .toList()))
                .contains("YOU BIT YOURSELF", "Your first finished game", "The next one can beat it");
    }

    @Test
    void aFinishedGameIsWatchedFromItsCard() {
        act(() -> shared.snake().play(store.games().draft(Games.snake(Mazes.ALL.get(0), 1))));
        click("#watch");
        await(() -> page() instanceof Route.SnakeReplay
                && !((Label) find("#score .figure")).getText().equals("0"));

        robot.type(KeyCode.ESCAPE);
        assertThat(text("#again")).isEqualTo("Next maze");
    }

    private void assertPromptClearOfApple() {
        layOut();
        assertThat(ask(() -> find("#banner").isVisible() && !place("#banner").intersects(place(".apple"))))
                .isTrue();
    }

    private Bounds place(String selector) {
        return find(selector).localToScene(find(selector).getLayoutBounds());
    }
}
