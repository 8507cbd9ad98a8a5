package dev.tilework.ui.shell.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.settings.Placement;
import dev.tilework.settings.Setting;
import dev.tilework.ui.InWindow;
import java.util.List;
import org.junit.jupiter.api.Test;

class WindowPlaceTest extends InWindow {
    @Test
    void theWindowOpensWhereItWasLeftAndRemembersWhereItGoes() {
        store.set(Setting.WINDOW, new Placement(120, 80, 600, 700, false));
        open(Games.played(1, 5));
        assertThat(ask(() -> List.of(stage.getX(), stage.getY(), stage.getWidth())))
                .containsExactly(120.0, 80.0, 600.0);

        resize(400, 500);

        await(() -> store.settings().get(Setting.WINDOW).equals(new Placement(120, 80, 400, 500, false)));
    }

    @Test
    void aWindowLeftOnAScreenThatIsGoneComesBackIntoView() {
        store.set(Setting.WINDOW, new Placement(9000, 9000, 600, 700, false));
        open(Games.played(1, 5));

        assertThat(ask(() -> stage.getX() + stage.getWidth())).isLessThanOrEqualTo(1920);
        assertThat(ask(() -> stage.getY() + stage.getHeight())).isLessThanOrEqualTo(1200);
    }
}
