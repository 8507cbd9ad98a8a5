package dev.tilework.ui.shell.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.ui.InWindow;
import org.junit.jupiter.api.Test;

class SystemDesktopTest extends InWindow {
    @Test
    void pastedTextEndsAtItsNul() {
        open(Games.played(1, 0));
        SystemDesktop real = new SystemDesktop();

        act(() -> real.copy("2 0/0 4\0junk\0"));

        assertThat(ask(real::copiedText)).contains("2 0/0 4");
    }
}
