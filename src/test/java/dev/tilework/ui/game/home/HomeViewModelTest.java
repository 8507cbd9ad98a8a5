package dev.tilework.ui.game.home;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Origin;
import dev.tilework.settings.Language;
import dev.tilework.settings.Setting;
import dev.tilework.snake.Mazes;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;

class HomeViewModelTest extends WithoutWindow {
    @Test
    void whileTheDailyGameIsOnTheBoardThe2048CardLeadsBackToTheOtherGame() {
        open(Games.played(Games.fresh(Rules.MEADOW, Games.FOUR, 1), 10));
        HomeViewModel model = go(Page.HOME, HomeViewModel.class);
        model.daily();
        settle();
        shared.navigator.back();
        settle();
        assertThat(model.cards().getValue().tiles()).startsWith("Meadow");
        assertThat(model.cards().getValue().dailyButton()).isEqualTo("Continue");

        model.playRegular();
        settle();

        assertThat(record().game().moves()).isEqualTo(10);
    }

    @Test
    void namesTheNextStepOnThePath() {
        open();
        HomeViewModel model = go(Page.HOME, HomeViewModel.class);
        settle();

        assertThat(model.learning().getValue()).contains(new HomeViewModel.Learning(256, "Next: Pick a corner", ""));
    }

    @Test
    void aDealIsPicturedOnlyOnceItHasBeenMoved() {
        open(Games.played(1, 0));
        HomeViewModel model = go(Page.HOME, HomeViewModel.class);
        assertThat(model.cards().getValue().board()).isEmpty();

        shared.navigator.back();
        Games.continuePlaying(shared.game.journal().get(), 1);
        shared.navigator.back();

        assertThat(model.cards().getValue().board())
                .contains(shared.game.journal().get().record().game().board());
    }

    @Test
    void snakesOneButtonPlaysTheBriskGameAndLaterTheKindLastPlayed() {
        open();
        go(Page.HOME, HomeViewModel.class).playSnake();
        assertThat(page()).isEqualTo(Page.SNAKE);
        assertThat(shared.snake().options()).isEqualTo(SnakeOptions.BRISK);

        shared.snake().startNew(Mazes.ALL.get(0));
        go(Page.HOME, HomeViewModel.class).playSnake();

        assertThat(shared.snake().options()).isEqualTo(Mazes.ALL.get(0));
    }

    @Test
    void saysHowManyMistakesWaitAfterAReview() {
        open(Games.atLevel(5000, 1));
        shared.navigator.open(new Route.Summary(shared.game.journal().get()));
        settle();

        HomeViewModel model = go(Page.HOME, HomeViewModel.class);
        settle();

        assertThat(model.learning().getValue().orElseThrow().due()).matches("[1-9] mistakes? to retry");
    }

    @Test
    void theDailyCardFollowsTheDateThroughASleepAndItsButtonDoesWhatItSays() {
        LocalDate finished = time.today();
        Origin.Daily day = new Origin.Daily(finished, true);
        open(Games.played(GameRecord.begin(day.game(), day, Games.NOON), 999));
        HomeViewModel model = go(Page.HOME, HomeViewModel.class);
        assertThat(model.cards().getValue())
                .extracting("month", "day", "dailyButton")
                .containsExactly("MAR", "14", "Result");

        time.nextDay();
        model.daily();
        assertThat(page()).isEqualTo(new Route.Daily(finished));

        shared.navigator.back();
        time.nextDay();
        time.pass(5000);
        shared.preferences.set(Setting.LANGUAGE, new Language("zh"));
        assertThat(model.cards().getValue())
                .extracting("month", "day", "dailyButton")
                .containsExactly("3月", "16", shared.messages.get("play"));
    }
}
