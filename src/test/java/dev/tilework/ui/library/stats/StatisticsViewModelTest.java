package dev.tilework.ui.library.stats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.grid.Direction;
import dev.tilework.history.Kind;
import dev.tilework.history.SnakeRecord;
import dev.tilework.snake.SnakeGame;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.storage.Journal;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.kit.controls.Bar;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.study.form.Form;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StatisticsViewModelTest extends WithoutWindow {
    @Test
    void opensOnAKindThatHasGamesAndGivesTimesInTenths() {
        open(Games.played(Games.fresh(Rules.MEADOW, Games.FOUR, 1), 999));
        open(Games.played(1, 3));
        StatisticsViewModel model = go(Page.STATISTICS, StatisticsViewModel.class);

        settle();

        assertThat(model.kind().getValue()).isEqualTo(new Kind.Tiles(Rules.MEADOW, Games.FOUR));
        assertThat(model.report().getValue().games()).isEqualTo("1");
        assertThat(model.report().getValue().fastest().get(0).figure()).matches("0:0\\d\\.\\d");
    }

    @Test
    void snakeHasNoWinRate() {
        open();
        Journal<SnakeRecord> snake =
                store.games().draft(SnakeRecord.begin(SnakeGame.start(SnakeOptions.CLASSIC, 1), Games.NOON));
        IntStream.range(0, 8).forEach(step -> Journal.step(snake, Direction.UP));
        StatisticsViewModel model = go(Page.STATISTICS, StatisticsViewModel.class);

        settle();
        assertThat(model.kind().getValue()).as("a game that scored nothing").isEqualTo(Kind.Tiles.DEFAULT);
        model.choose(new Kind.Snake(SnakeOptions.CLASSIC));

        assertThat(model.report().getValue().endings()).hasSize(1);
        assertThat(model.report().getValue().wins()).isEmpty();
    }

    @Test
    void theLatestGamesAreReviewedForTheirHabitsAndTheWeakestLeadsToItsDrill() {
        open(Games.atLevel(3000, 1));
        open(Games.atLevel(3000, 2));
        StatisticsViewModel model = go(Page.STATISTICS, StatisticsViewModel.class);
        settle();

        Form form = model.form().getValue().orElseThrow();
        assertThat(form.games())
                .hasSize(2)
                .allMatch(played -> !played.note().habits().measures().isEmpty());

        HabitRows rows = new HabitRows(form, shared.messages);
        model.train(rows.weakest().orElseThrow());
        assertThat(rows.bars()).extracting(Bar::styleClass).containsOnlyOnce("tone-bad");
        assertThat(page()).isEqualTo(new Route.Training(rows.weakest().orElseThrow()));
    }
}
