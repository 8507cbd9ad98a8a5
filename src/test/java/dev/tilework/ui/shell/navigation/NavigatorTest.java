package dev.tilework.ui.shell.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.ui.kit.tasks.LatestRequest;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NavigatorTest {
    private final Navigator navigator = new Navigator();

    @Test
    void backRetracesTheTrailAndThenTogglesBetweenGameAndMenu() {
        List.of(Page.SNAKE, Page.HOME, Page.LIBRARY, Page.HELP).forEach(navigator::open);

        assertThat(Stream.generate(this::back).limit(4))
                .containsExactly(Page.LIBRARY, Page.HOME, Page.SNAKE, Page.HOME);
    }

    @Test
    void aPageIsNeverOnTheTrailTwice() {
        List.of(Page.HOME, Page.LIBRARY, Page.HELP, Page.LIBRARY).forEach(navigator::open);

        assertThat(back()).isEqualTo(Page.HOME);
    }

    @Test
    void goingElsewhereCallsOffAnIntendedChangeOfPage() {
        LatestRequest.Ticket intended = navigator.intend();
        assertThat(intended.stands()).isTrue();

        navigator.back();

        assertThat(intended.stands()).isFalse();
    }

    private Page back() {
        navigator.back();
        return navigator.page().get();
    }
}
