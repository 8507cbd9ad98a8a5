package dev.tilework.ui.shell.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.ui.kit.tasks.LatestRequest;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NavigatorTest {
    private static final Route MONDAY = new Route.Daily(LocalDate.of(2026, 3, 2));
    private static final Route TUESDAY = new Route.Daily(LocalDate.of(2026, 3, 3));

    private final Navigator navigator = new Navigator(Page.PLAY);

    @Test
    void backRetracesTheTrailAndThenTogglesBetweenGameAndHome() {
        open(Page.SNAKE, Page.HOME, Page.LIBRARY, Page.HELP);

        assertThat(back(4)).containsExactly(Page.LIBRARY, Page.HOME, Page.SNAKE, Page.HOME);
    }

    @Test
    void aRouteThatIsOnTheTrailCutsItBack() {
        open(Page.HOME, Page.LIBRARY, Page.HELP, Page.LIBRARY);

        assertThat(back(1)).containsExactly(Page.HOME);
    }

    @Test
    void aScreenThatIsGivenAnotherRouteLeavesItsEarlierPlaceAndNothingElseDoes() {
        open(MONDAY, Page.HELP, TUESDAY);

        assertThat(back(2)).containsExactly(Page.HELP, Page.PLAY);
    }

    @Test
    void aReplacedRouteIsPassedOver() {
        open(Page.HOME, Page.HELP);
        navigator.replace(MONDAY);

        assertThat(back(1)).containsExactly(Page.HOME);
    }

    @Test
    void goingElsewhereCallsOffAnIntendedChangeOfPage() {
        LatestRequest.Ticket intended = navigator.intend();
        assertThat(intended.stands()).isTrue();

        navigator.back();

        assertThat(intended.stands()).isFalse();
    }

    private void open(Route... routes) {
        List.of(routes).forEach(navigator::open);
    }

    private List<Route> back(int steps) {
        return Stream.generate(() -> {
                    navigator.back();
                    return navigator.route();
                })
                .limit(steps)
                .toList();
    }
}
