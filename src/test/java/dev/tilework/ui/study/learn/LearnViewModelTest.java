package dev.tilework.ui.study.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.app.LearnModels;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.history.GameRecord;
import dev.tilework.learn.Corner;
import dev.tilework.learn.Lesson;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.shell.navigation.Page;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LearnViewModelTest extends WithoutWindow {
    private static final Cell TOP_RIGHT = new Cell(0, 3);

    private LearnModels models;
    private LearnViewModel model;

    @BeforeEach
    void openPage() {
        open();
        models = new LearnModels(shared);
        model = models.learn();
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
        assertThat(page()).isEqualTo(Page.DRILL);
        assertThat(models.drill().board().get().board().valueAt(TOP_RIGHT)).isEqualTo(1024);

        model.choose(Corner.TOP_LEFT);
        settle();
        assertThat(cards().drills().get(0).board().valueAt(new Cell(0, 0))).isEqualTo(1024);
    }

    @Test
    void aFinishedLessonIsTicked() {
        show();
        cards().lessons().get(1).open().run();
        Lesson.all()
                .get(1)
                .steps()
                .forEach(step -> models.lesson().move(step.right().direction()));
        show();

        assertThat(cards().lessons()).extracting(LearnViewModel.Card::done).startsWith(false, true, false);
    }

    private void show() {
        model.shown();
        settle();
    }

    private LearnViewModel.Cards cards() {
        return model.cards().getValue();
    }
}
