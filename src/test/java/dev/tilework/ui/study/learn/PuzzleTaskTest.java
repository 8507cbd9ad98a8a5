package dev.tilework.ui.study.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.grid.Direction;
import dev.tilework.learn.Puzzle;
import dev.tilework.learn.Puzzles;
import dev.tilework.ui.kit.answer.Tone;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.study.exercise.Exercising;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PuzzleTaskTest extends Exercising {
    private Puzzles puzzles;

    @BeforeEach
    void setPuzzle() {
        open();
        store.notebook("puzzles").put("game/30", "classic,0,32 16 2/8 0 2; left; up; up down; -; -");
        puzzles = new Puzzles(store);
        sit();
    }

    @Test
    void anyMoveThatIsAsGoodSolvesItAndNothingIsGivenAwayBefore() {
        assertThat(marked(Tone.PLAIN)).hasSize(4);
        assertThat(said().caption()).isEmpty();

        move(Direction.DOWN);

        assertThat(said().headline()).isEqualTo("Yes: Down is as good as Up · once more, another day");
        assertThat(said().words()).startsWith("In the game it was Left.");
        proceed();
        assertThat(page()).isEqualTo(Page.LEARN);
    }

    @Test
    void solvingItOnASecondDayRetiresIt() {
        move(Direction.UP);
        retry();
        move(Direction.UP);
        assertThat(puzzles.unsolved()).isEqualTo(1);

        time.nextDay();
        sit();
        move(Direction.UP);

        assertThat(said().headline()).endsWith("solved for good");
        assertThat(puzzles.unsolved()).isZero();
    }

    @Test
    void aRightAnswerAfterAWrongOneEarnsNothing() {
        move(Direction.LEFT);
        assertThat(said().headline()).isEqualTo("Left again, as in the game");

        proceed();
        move(Direction.UP);

        assertThat(said().tone()).isEqualTo(Tone.GOOD);
        assertThat(tomorrow().solved()).isEmpty();
    }

    @Test
    void norDoesOneAfterAHint() {
        hint();
        move(marked(Tone.GOOD).get(0));

        assertThat(said().tone()).isEqualTo(Tone.GOOD);
        assertThat(tomorrow().solved()).isEmpty();
    }

    private void sit() {
        shared.navigator.open(Page.LEARN);
        shared.navigator.open(new Route.Exercise(
                List.of(new PuzzleTask(puzzles.due(time.today()).get(0), puzzles, time, shared.messages)), 0));
    }

    private Puzzle tomorrow() {
        return puzzles.due(time.today().plusDays(1)).get(0);
    }
}
