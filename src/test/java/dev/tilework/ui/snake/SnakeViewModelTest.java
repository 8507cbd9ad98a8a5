package dev.tilework.ui.snake;

import static dev.tilework.grid.Direction.DOWN;
import static dev.tilework.grid.Direction.LEFT;
import static dev.tilework.grid.Direction.RIGHT;
import static dev.tilework.grid.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.snake.Mazes;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.snake.Snakes;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.game.session.Result;
import dev.tilework.ui.kit.sound.Cue;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.snake.pace.Frames;
import dev.tilework.ui.snake.pace.Pacer;
import dev.tilework.ui.snake.pace.Phase;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SnakeViewModelTest extends WithoutWindow {
    private SnakeViewModel model;
    private Frames frames;

    @BeforeEach
    void openSnake() {
        open();
        model = go(Page.SNAKE, SnakeViewModel.class);
        frames = new Frames(model.pacer());
    }

    @Test
    void waitsForAnyFirstKeyButTheReverseAndSaysWhy() {
        steer(LEFT);
        frames.play(1000);
        assertThat(model.game().steps()).isZero();
        assertThat(scoreboard().startPrompt()).contains("cannot reverse");

        steer(DOWN);
        assertThat(model.game().head()).isEqualTo(new Cell(8, 5));
    }

    @Test
    void threeQuickTurnsMakeTheFirstTwoAndThenStopSteering() {
        List.of(RIGHT, UP, LEFT, DOWN, RIGHT).forEach(this::steer);
        frames.play(4 * 220 + 50);

        assertThat(model.game().head()).isEqualTo(new Cell(6, 3));
        assertThat(model.game().over()).isFalse();
    }

    @Test
    void noTurnFromBeforeOrDuringAPauseSteersAfterIt() {
        steer(RIGHT);
        steer(UP);
        model.pacer().togglePause();
        steer(DOWN);
        model.pacer().togglePause();
        steer(DOWN);
        frames.play(Pacer.COUNT_FROM * Pacer.COUNT_MILLIS + 300);

        assertThat(model.game().head()).isEqualTo(new Cell(7, 7));
    }

    @Test
    void anotherPagePausesAndLeavingItCountsDown() {
        steer(RIGHT);
        shared.navigator.open(Page.HOME);
        assertThat(phase()).isEqualTo(Phase.PAUSED);

        shared.navigator.back();
        assertThat(phase()).isEqualTo(Phase.COUNTING_DOWN);
    }

    @Test
    void aKeptGameComesBackPaused() {
        steer(DOWN);
        open();
        SnakeViewModel reopened = go(Page.SNAKE, SnakeViewModel.class);

        assertThat(reopened.game()).isEqualTo(model.game());
        assertThat(reopened.pacer().phase().get()).isEqualTo(Phase.PAUSED);
    }

    @Test
    void aNewGameFilesTheRunAndOffersTheWayBack() {
        eatUntil(5);
        int steps = model.game().steps();
        model.restart();
        assertThat(store.games().lastSnake()).isEmpty();

        takeTheOffer();
        assertThat(model.game().steps()).isEqualTo(steps);
        assertThat(phase()).isEqualTo(Phase.PAUSED);
    }

    @Test
    void enterDoesNothingToAGameThatIsUnderWay() {
        steer(DOWN);
        model.playOn();

        assertThat(phase()).isEqualTo(Phase.RUNNING);
    }

    @Test
    void theBestTurnsGoldAsItIsPassedAndEachKindHasItsOwn() {
        start(SnakeOptions.BRISK);
        eatUntil(10);
        assertThat(scoreboard().right()).isEqualTo(new Scoreboard.Tally("BEST", "10", false));

        model.restart();
        eatUntil(10);
        assertThat(scoreboard().right().gold()).as("a tie").isFalse();
        eatUntil(20);
        assertThat(scoreboard().right()).isEqualTo(new Scoreboard.Tally("NEW BEST", "20", true));
        assertThat(sounds).containsOnlyOnce(new Cue.NewBest());

        start(SnakeOptions.CLASSIC);
        assertThat(scoreboard().right().figure()).isEqualTo("0");
    }

    @Test
    void aGameThatHoldsTheBestIsStillGoldWhenItIsOpenedAgain() {
        start(SnakeOptions.BRISK);
        eatUntil(10);
        open();

        assertThat(go(Page.SNAKE, SnakeViewModel.class).scoreboard().getValue().right())
                .isEqualTo(new Scoreboard.Tally("NEW BEST", "10", true));
    }

    @Test
    void aCrashThudsAndItsCardRanksTheGame() {
        start(SnakeOptions.BRISK);
        eatUntil(15);
        frames.playOut(() -> {});
        model.playOn();
        sounds.clear();
        steer(RIGHT);
        frames.playOut(() -> {});
        settle();

        assertThat(sounds).containsExactly(new Cue.Bite(), new Cue.Thud());
        assertThat(ending().result())
                .isEqualTo(new Result("YOU HIT A WALL", "5", "No. 2 of your 2", "10 short of your best"));
        assertThat(ending().gold()).isFalse();
    }

    @Test
    void aClearedMazeIsAWinThatLeadsToTheNext() {
        start(Mazes.ALL.get(0));
        eatUntil(45);
        assertThat(scoreboard().goal()).isEqualTo("1 apple to go");
        eatUntil(50);

        assertThat(ending().won()).isTrue();
        assertThat(ending().result().headline()).isEqualTo("Next: Gates");
        assertThat(sounds).endsWith(new Cue.Win());

        model.playOn();
        assertThat(scoreboard().kind()).isEqualTo("Maze 2 · Gates");
        assertThat(phase()).isEqualTo(Phase.WAITING);
    }

    private void start(SnakeOptions options) {
        shared.snake().startNew(options);
        leaveAndReturn();
    }

    private void eatUntil(long score) {
        while (model.game().score() < score) {
            assertThat(model.game().over()).isFalse();
            steer(Snakes.greedy(model.game()));
            frames.play(70, 70);
        }
    }

    private void steer(Direction way) {
        model.steer(way, false);
    }

    private Phase phase() {
        return model.pacer().phase().get();
    }

    private Scoreboard scoreboard() {
        return model.scoreboard().getValue();
    }

    private Ending ending() {
        return model.ending().getValue().orElseThrow();
    }
}
