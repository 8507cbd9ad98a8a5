package dev.tilework.ui.study.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.coach.level.Corner;
import dev.tilework.coach.review.Habit;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.history.GameRecord;
import dev.tilework.learn.Setup;
import dev.tilework.learn.Stage;
import dev.tilework.learn.Training;
import dev.tilework.learn.Transcript;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.study.exercise.Exercising;
import dev.tilework.ui.study.practice.DrillViewModel;
import dev.tilework.ui.study.task.Task;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LearnViewModelTest extends Exercising {
    private LearnViewModel model;

    @BeforeEach
    void openPage() {
        open();
        model = go(Page.LEARN, LearnViewModel.class);
        settle();
    }

    @Test
    void continueLeadsThroughLessonsPositionsAndTheDrillToAGame() {
        assertThat(current().detail()).isEqualTo("Lesson 1 of 2");
        solveNextStep(0);
        assertThat(current().detail()).isEqualTo("Positions: 0 of 10");
        solveNextStep(3);
        assertThat(current().detail()).isEqualTo("Positions: 7 of 10");
        solveNextStep(0);
        assertThat(current().detail()).isEqualTo("Drill: 0 of 3");

        model.proceed();
        assertThat(page()).isEqualTo(new Route.Training(Habit.KEEP_CORNER, OptionalLong.of(256)));
        IntStream.range(0, Training.WINS).forEach(win -> new Transcript(store).win(Stage.CORNER.drill()));
        shared.navigator.back();
        settle();
        assertThat(current().detail()).isEqualTo("Make 256 in a game");

        shared.starter.startFrom(new Setup(Rules.CLASSIC, Board.parse("2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0")));
        shared.navigator.open(Page.LEARN);
        model.proceed();
        settle();
        assertThat(page()).isEqualTo(Page.PLAY);
        assertThat(record().assisted()).isFalse();
    }

    @Test
    void aStageThatIsMadeIsTickedAndTheNextOneHasTheButton() {
        GameRecord game = Games.atLevel(5000, 1);
        store.games().keep(store.games().draft(game));
        leaveAndReturn();
        settle();

        assertThat(model.overview().getValue().stops().get(0))
                .isEqualTo(new LearnViewModel.Stop(Stage.CORNER, "Made on 14 March", true, false));
        assertThat(current().stage().tile()).isEqualTo(2 * game.game().board().topTile());
    }

    @Test
    void aNewcomerCanOpenTheLastStage() {
        model.open(Stage.FORESIGHT);
        settle();
        assertThat(cards())
                .extracting(ChapterViewModel.Card::title)
                .containsExactly("See the next merge", "Avoid a forced move", "Positions", "Drill");

        cards().get(1).open().run();
        assertThat(shown().topTile()).isEqualTo(4096);
    }

    @Test
    void positionsThatAreNoLongerAwaitedOpenNothing() {
        model.open(Stage.DIRECTIONS);
        settle();
        cards().get(2).open().run();
        assertThat(cards().get(2).detail()).isEqualTo("Making new positions…");

        shared.navigator.back();
        settle();
        assertThat(page()).isEqualTo(Page.LEARN);
    }

    @Test
    void endgamesStartInTheCornerOfThePlayersGamesUnlessAnotherIsChosen() {
        GameRecord start = Games.from("64 128 256 512/0 0 0 0/0 2 0 0/0 0 0 0");
        store.games().keep(store.games().draft(start.then(Games.move(start, Direction.UP, 100))));
        model.openEndgames();
        settle();
        cards().get(0).open().run();
        assertThat(model(DrillViewModel.class).board().get().board().valueAt(new Cell(0, 3)))
                .isEqualTo(1024);

        model.choose(Corner.TOP_LEFT);
        model.openEndgames();
        settle();
        assertThat(cards().get(0).board().valueAt(new Cell(0, 0))).isEqualTo(1024);
    }

    /** Continues, and answers every task rightly, the first few of them after a hint. */
    private void solveNextStep(int hinted) {
        model.proceed();
        settle();
        List<? extends Task> tasks = ((Route.Exercise) page()).tasks();
        for (int index = 0; index < tasks.size(); index++) {
            if (index < hinted) {
                hint();
            }
            tasks.get(index).steps().forEach(step -> move(step.best()));
            assertThat(said().words()).isNotEmpty();
            proceed();
        }
    }

    private LearnViewModel.Stop current() {
        return model.overview().getValue().stops().stream()
                .filter(LearnViewModel.Stop::current)
                .findFirst()
                .orElseThrow();
    }

    private List<ChapterViewModel.Card> cards() {
        return model(ChapterViewModel.class).contents().getValue().cards();
    }
}
