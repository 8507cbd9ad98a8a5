package dev.tilework.ui.snake;

import static dev.tilework.grid.Direction.DOWN;
import static dev.tilework.grid.Direction.RIGHT;
import static dev.tilework.grid.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.grid.Direction;
import dev.tilework.settings.Setting;
import dev.tilework.settings.Theme;
import dev.tilework.snake.Duel;
import dev.tilework.snake.Player;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.game.session.Result;
import dev.tilework.ui.kit.sound.Cue;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.snake.pace.Frames;
import dev.tilework.ui.snake.pace.Pacer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DuelViewModelTest extends WithoutWindow {
    private static final int COUNTDOWN = Pacer.COUNT_FROM * Pacer.COUNT_MILLIS + 50;

    private DuelViewModel model;
    private Frames frames;

    @BeforeEach
    void openDuel() {
        open();
        model = go(Page.SNAKE_DUEL, DuelViewModel.class);
        frames = new Frames(model.pacer());
    }

    @Test
    void lettersSteerOneSnakeAndArrowsTheOther() {
        assertThat(model.scoreboard().getValue().startPrompt()).startsWith("Green: W A S D · Blue: arrows");

        model.steer(RIGHT, true);
        frames.play(COUNTDOWN);
        model.steer(DOWN, true);
        model.steer(UP, false);
        frames.play(Duel.STEP_MILLIS);

        assertThat(model.round().snake(Player.LETTERS).heading()).isEqualTo(DOWN);
        assertThat(model.round().snake(Player.ARROWS).heading()).isEqualTo(UP);
    }

    @Test
    void theLastTurnChosenDuringTheCountdownIsTheFirstTaken() {
        model.steer(DOWN, true);
        model.steer(DOWN, false);
        model.steer(UP, false);
        frames.play(COUNTDOWN + Duel.STEP_MILLIS);

        assertThat(model.round().snake(Player.LETTERS).heading()).isEqualTo(DOWN);
        assertThat(model.round().snake(Player.ARROWS).heading()).isEqualTo(UP);
    }

    @Test
    void threeRoundsWinTheMatchAndEnterStartsAnother() {
        assertThat(roundWithLettersGoing(UP).result())
                .isEqualTo(new Result("ROUND 1", "0 : 1", "Blue wins the round", "Green crashed"));
        assertThat(roundWithLettersGoing(RIGHT).result().headline()).isEqualTo("A draw");
        assertThat(roundWithLettersGoing(UP).won()).isFalse();
        assertThat(sounds).doesNotContain(new Cue.Win());

        assertThat(roundWithLettersGoing(UP).result().headline()).isEqualTo("Blue wins the match!");
        assertThat(sounds).containsOnlyOnce(new Cue.Win());

        model.playOn();
        assertThat(model.scoreboard().getValue().right().figure()).isEqualTo("0");
        assertThat(store.games().lastSnake()).isEmpty();
    }

    @Test
    void thePlayersAreNamedByTheColoursOfTheTheme() {
        shared.preferences.set(Setting.THEME, Theme.PAPER);

        assertThat(roundWithLettersGoing(UP).result().headline()).isEqualTo("Grey wins the round");
    }

    private Ending roundWithLettersGoing(Direction way) {
        model.playOn();
        frames.playOut(() -> model.steer(way, true));
        return model.ending().getValue().orElseThrow();
    }
}
