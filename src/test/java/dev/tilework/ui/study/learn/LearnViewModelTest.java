package dev.tilework.ui.study.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.coach.level.Corner;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.history.GameRecord;
import dev.tilework.learn.Lesson;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.study.practice.DrillViewModel;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LearnViewModelTest extends WithoutWindow {
    private static final Cell TOP_RIGHT = new Cell(0, 3);

    private LearnViewModel model;

    @BeforeEach
    void openPage() {
        open();
    }

    @Test
    void aNewcomerIsToldWherePuzzlesComeFrom() {
        show();

        assertThat(cards().puzzles()).isEmpty();
        assertThat(cards().puzzleNote()).startsWith("Review a game");
        assertThat(cards().lessons()).hasSameSizeAs(Lesson.all()).noneMatch(LearnViewModel.Card::done);
    }

    @Test
    void endgamesStartInTheCornerOfThePlayersGamesUnlessAnotherIsChosen() {
        GameRecord start = Games.from("64 128 256 512/0 0 0 0/0 2 0 0/0 0 0 0");
        store.games().keep(store.games().draft(start.then(Games.move(start, Direction.UP, 100))));
        show();
        cards().drills().get(0).open().run();
        assertThat(page()).isInstanceOf(Route.Endgame.class);
        assertThat(model(DrillViewModel.class).board().get().board().valueAt(TOP_RIGHT))
                .isEqualTo(1024);

        model.choose(Corner.TOP_LEFT);
        settle();
        assertThat(cards().drills().get(0).board().valueAt(new Cell(0, 0))).isEqualTo(1024);
    }

    private void show() {
        model = go(Page.LEARN, LearnViewModel.class);
        settle();
    }

    private LearnViewModel.Cards cards() {
        return model.cards().getValue();
    }
}
