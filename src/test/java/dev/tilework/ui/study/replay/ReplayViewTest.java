package dev.tilework.ui.study.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.ui.InWindow;
import dev.tilework.ui.shell.navigation.Route;
import org.junit.jupiter.api.Test;

class ReplayViewTest extends InWindow {
    @Test
    void theBoardTakesMoreThanHalfTheWidthOfTheSmallestWindow() {
        open(Games.played(1, 999));
        resize(360, 480);

        go(new Route.Replay(ask(() -> shared.game.journal().get()), 20));
        awaitQuiet();

        assertThat(ask(() -> find(".board-ground").getLayoutBounds().getWidth()))
                .isGreaterThan(180);
    }
}
