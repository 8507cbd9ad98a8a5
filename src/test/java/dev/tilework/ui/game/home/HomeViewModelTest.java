package dev.tilework.ui.game.home;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.app.ModelWiring;
import dev.tilework.job.Progress;
import dev.tilework.learn.Puzzles;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.WithoutWindow;
import org.junit.jupiter.api.Test;

class HomeViewModelTest extends WithoutWindow {
    @Test
    void whileTheDailyGameIsOnTheBoardThe2048CardLeadsBackToTheOtherGame() {
        open(Games.played(Games.fresh(Rules.MEADOW, Games.FOUR, 1), 10));
        HomeViewModel model = new ModelWiring(shared).home();
        model.daily();
        settle();
        model.shown();
        settle();
        assertThat(model.cards().tiles()).startsWith("Meadow");
        assertThat(model.cards().dailyButton()).isEqualTo("Continue");

        model.playRegular();
        settle();

        assertThat(record().game().moves()).isEqualTo(10);
    }

    @Test
    void saysHowManyMistakesWaitAfterAReview() {
        open(Games.played(1, 999));
        ModelWiring models = new ModelWiring(shared);
        HomeViewModel model = models.home();
        History history = record().history();
        new Puzzles(store)
                .collect(
                        "game",
                        history,
                        shared.coach.review(history, Progress.UNWATCHED).orElseThrow(),
                        move -> true);

        model.shown();
        settle();

        assertThat(model.learning().getValue()).matches("[1-9] mistakes? to retry");
    }
}
