package dev.tilework.ui.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.record.Entry;
import dev.tilework.record.Kind;
import dev.tilework.record.Summary;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.navigation.Page;
import java.util.Comparator;
import org.junit.jupiter.api.Test;

class LibraryViewModelTest extends WithoutWindow {
    @Test
    void keepsItsPlaceAfterAReplayAndAfterADeleteIsUndone() {
        store.games().keep(store.games().draft(Games.played(2, 20)));
        LibraryViewModel model = new LibraryViewModel(services, launcherOn(Games.played(1, 10)));
        model.refresh();
        Summary second = model.games.get(1);

        model.watch(second);
        services.navigator().open(Page.LIBRARY);
        model.refresh();
        assertThat(model.gameToSelect()).contains(second);

        services.navigator().open(Page.MENU);
        assertThat(model.gameToSelect()).contains(model.games.get(0));

        model.delete(second);
        model.undelete();
        assertThat(model.gameToSelect()).contains(second);
    }

    @Test
    void sortsAndFilters() {
        launcherOn(Games.played(1, 999));
        launcherOn(Games.played(Games.fresh(Rules.EVEN, Games.FOUR, 1), 20).then(Entry.Mark.UNDO));
        LibraryViewModel model = new LibraryViewModel(services, launcherOn(Games.played(1, 5)));
        model.refresh();
        model.order.set(Order.SCORE);
        assertThat(model.games).extracting(Summary::score).hasSize(3).isSortedAccordingTo(Comparator.reverseOrder());

        model.filter.set(Filter.Showing.IN_PROGRESS);
        assertThat(model.games).extracting(Summary::moves).containsExactly(19, 5);

        model.filter.set(new Filter.OfKind(new Kind.Tiles(Rules.EVEN, Games.FOUR)));
        assertThat(model.games).extracting(Summary::assisted).containsExactly(true);
    }
}
