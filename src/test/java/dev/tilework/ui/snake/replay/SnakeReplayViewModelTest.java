package dev.tilework.ui.snake.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.format.journal.JournalText;
import dev.tilework.grid.Direction;
import dev.tilework.history.Bests;
import dev.tilework.history.SnakeRecord;
import dev.tilework.history.Summary;
import dev.tilework.snake.Mazes;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.snake.field.FieldState;
import dev.tilework.ui.snake.pace.Frames;
import dev.tilework.ui.snake.pace.Phase;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SnakeReplayViewModelTest extends WithoutWindow {
    private final SnakeRecord record = Games.snake(Mazes.ALL.get(0), 1);
    private SnakeReplayViewModel model;
    private Frames frames;

    @BeforeEach
    void watch() {
        open();
        shared.navigator.open(new Route.SnakeReplay(record));
        model = model(SnakeReplayViewModel.class);
        frames = new Frames(model.pacer());
    }

    @Test
    void playsToTheSameEndAndThenFromTheStartAgain() {
        frames.playOut(() -> {});
        assertThat(shown()).isEqualTo(FieldState.of(record.game()));

        model.toggle();
        assertThat(model.cursor().get()).isEqualTo(1);
    }

    @Test
    void anUnfinishedGameStopsAfterItsLastStepAndOneWithoutStepsStandsStill() {
        SnakeRecord unplayed = SnakeRecord.begin(record.gameAfter(0), Games.NOON);
        shared.navigator.open(new Route.SnakeReplay(unplayed));
        assertThat(model.pacer().phase().get()).isEqualTo(Phase.PAUSED);

        shared.navigator.open(new Route.SnakeReplay(unplayed.then(Direction.UP).then(Direction.RIGHT)));
        frames.play(2000);
        assertThat(model.cursor().get()).isEqualTo(2);
        assertThat(model.pacer().phase().get().needsFrames()).isFalse();
    }

    @Test
    void seekingPausesWithinTheGame() {
        model.seek(20);
        frames.play(1000);
        assertThat(shown()).isEqualTo(FieldState.of(record.gameAfter(20)));

        model.seek(-5);
        assertThat(model.cursor().get()).isZero();
        model.seek(record.length() + 5);
        assertThat(model.score().getValue()).isEqualTo("50");
    }

    @Test
    void atFourTimesTheSpeedAStepTakesAQuarterOfTheTime() {
        model.changeSpeed();
        model.changeSpeed();
        frames.play(10 * 35 + 20, 5);

        assertThat(model.cursor().get()).isEqualTo(11);
    }

    @Test
    void aCopiedReplayIsWatchedWhenPastedAndCountsForNothing() {
        model.export();
        answer(1);
        settle();
        shared.navigator.open(Page.PLAY);
        Bests before = store.games().bests();
        shared.importer().paste();
        settle();
        frames.playOut(() -> {});

        assertThat(page()).isInstanceOf(Route.SnakeReplay.class);
        assertThat(shown()).isEqualTo(FieldState.of(record.game()));
        assertThat(store.games().list().games()).noneMatch(Summary.Snake.class::isInstance);
        assertThat(store.games().bests()).isEqualTo(before);
    }

    @Test
    void ofADamagedReplayTheSoundPartIsOffered() {
        shared.importer().read(JournalText.journal(record).replace("moves\n", "moves\nR\nR\nR\nX\n"));
        settle();
        assertThat(question()).contains("move 4");

        answer(0);
        settle();
        assertThat(model.length().get()).isEqualTo(3);
    }

    private FieldState shown() {
        return model.pacer().lastStep().get().after();
    }
}
