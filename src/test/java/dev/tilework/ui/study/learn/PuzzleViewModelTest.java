package dev.tilework.ui.study.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.app.LearnModels;
import dev.tilework.grid.Direction;
import dev.tilework.learn.Puzzle;
import dev.tilework.learn.Puzzles;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.shell.navigation.Page;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PuzzleViewModelTest extends WithoutWindow {
    private LearnModels models;
    private PuzzleViewModel model;
    private Puzzles puzzles;

    @BeforeEach
    void setPuzzle() {
        open();
        store.notebook("puzzles").put("game/30", "classic,0,32 16 2/8 0 2; left; up; up down; -; -");
        puzzles = new Puzzles(store);
        models = new LearnModels(shared);
        model = models.puzzle();
        sit();
    }

    @Test
    void anyMoveThatIsAsGoodSolvesItAndOnlyThenAreTheFiguresShown() {
        assertThat(prompt().advice().moves()).isEmpty();
        model.move(Direction.DOWN);

        assertThat(prompt().headline()).isEqualTo("Yes: Down · once more, another day");
        assertThat(prompt().text()).startsWith("In the game you played Left.");
        assertThat(prompt().advice().moves()).hasSize(4);
        model.proceed();
        assertThat(page()).isEqualTo(Page.LEARN);
    }

    @Test
    void solvingItOnASecondDayRetiresIt() {
        model.move(Direction.UP);
        model.retry();
        model.move(Direction.UP);
        assertThat(puzzles.unsolved()).isEqualTo(1);

        time.nextDay();
        sit();
        model.move(Direction.UP);
        assertThat(prompt().headline()).endsWith("solved for good");
        assertThat(puzzles.unsolved()).isZero();
    }

    @Test
    void aRightAnswerAfterAWrongOneEarnsNothing() {
        model.move(Direction.LEFT);
        assertThat(prompt().text()).startsWith("That is what you played");
        model.proceed();
        model.move(Direction.UP);

        assertThat(prompt().stage()).isEqualTo(Prompt.Stage.SOLVED);
        assertThat(tomorrow().solved()).isEmpty();
    }

    @Test
    void norDoesOneAfterAHint() {
        model.hint();
        model.move(prompt().arrow().orElseThrow());

        assertThat(prompt().stage()).isEqualTo(Prompt.Stage.SOLVED);
        assertThat(tomorrow().solved()).isEmpty();
    }

    private void sit() {
        shared.navigator.open(Page.LEARN);
        models.solve(puzzles.due(time.today()));
        settle();
    }

    private Puzzle tomorrow() {
        return puzzles.due(time.today().plusDays(1)).get(0);
    }

    private Prompt prompt() {
        return model.prompt().getValue();
    }
}
