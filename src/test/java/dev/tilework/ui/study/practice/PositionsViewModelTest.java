package dev.tilework.ui.study.practice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.learn.SavedPositions;
import dev.tilework.learn.Setup;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PositionsViewModelTest extends WithoutWindow {
    private static final Board FIRST = Board.parse("2 0/0 4");
    private static final Board SECOND = Board.parse("8 0/0 4");

    private PositionsViewModel model;

    @BeforeEach
    void openPage() {
        open();
    }

    @Test
    void positionsWithoutANameAreNumbered() {
        save(FIRST, "");
        save(SECOND, "  ");
        save(SECOND, " mine ");

        assertThat(saved()).extracting(SavedPositions.Saved::name).containsExactly("mine", "Position 1", "Position 2");
    }

    @Test
    void aSavedPositionOpensOnThePracticeBoard() {
        save(FIRST, "a");
        save(SECOND, "b");
        model.open(saved().get(0));

        assertThat(model(PracticeViewModel.class).position().board()).isEqualTo(FIRST);
        shared.navigator.back();
        assertThat(page()).isEqualTo(Page.PLAY);
    }

    @Test
    void replacingAndDeletingCanBeUndone() {
        save(FIRST, "{0}");
        List<SavedPositions.Saved> before = saved();

        save(SECOND, "{0}");
        assertThat(remark()).isEqualTo("Replaced {0}.");
        takeTheOffer();
        assertThat(saved()).isEqualTo(before);

        model.delete(before.get(0));
        settle();
        assertThat(saved()).isEmpty();
        takeTheOffer();
        assertThat(saved()).isEqualTo(before);
    }

    private void save(Board board, String name) {
        shared.navigator.open(new Route.Practice(new Setup(Rules.CLASSIC, board)));
        model = go(new Route.Positions(new Setup(Rules.CLASSIC, board)), PositionsViewModel.class);
        model.save(name);
        settle();
    }

    private List<SavedPositions.Saved> saved() {
        return model.saved().get().orElseThrow();
    }
}
