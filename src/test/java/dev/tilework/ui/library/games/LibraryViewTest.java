package dev.tilework.ui.library.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.ui.InWindow;
import dev.tilework.ui.shell.navigation.Page;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LibraryViewTest extends InWindow {
    @BeforeEach
    void openTheLibrary() {
        open(Games.played(1, 5));
        go(Page.LIBRARY);
        await(() -> !find("#delete").isDisabled());
    }

    @Test
    void aDeletedGameCanBeBroughtBackAndResumed() {
        click("#delete");
        await(() -> find("#undelete").isVisible());
        assertThat(game().moves()).isZero();

        click("#undelete");
        await(() -> !find("#resume").isDisabled());
        assertThat(game().moves()).isEqualTo(5);

        click("#resume");
        await(() -> page() == Page.PLAY);
        assertThat(boardOnScreen()).isEqualTo(Games.played(1, 5).game().board());
    }

    @Test
    void aListAlwaysOpensUnderItsButtonAndOnTheChosenValue() {
        act(() -> find("#order").requestFocus());
        for (String next : List.of("Oldest first", "Highest score")) {
            robot.type(KeyCode.SPACE);
            await(() -> popup().isPresent());
            assertThat(ask(() -> popup().orElseThrow().getY()))
                    .isGreaterThanOrEqualTo(
                            ask(() -> find("#order").localToScreen(0, 0).getY()));

            robot.type(KeyCode.DOWN, KeyCode.ENTER);

            assertThat(text("#order")).isEqualTo(next);
            assertThat(ask(this::popup)).isEmpty();
        }
    }

    private Optional<Window> popup() {
        return Window.getWindows().stream()
                .filter(ContextMenu.class::isInstance)
                .findFirst();
    }
}
