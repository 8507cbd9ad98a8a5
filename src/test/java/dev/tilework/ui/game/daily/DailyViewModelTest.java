package dev.tilework.ui.game.daily;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Origin;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.library.transfer.ResultText;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DailyViewModelTest extends WithoutWindow {
    private DailyViewModel model;

    @BeforeEach
    void playFourDaysOfFive() {
        for (int daysAgo : List.of(4, 3, 2, 0)) {
            Origin.Daily day = new Origin.Daily(time.today().minusDays(daysAgo), true);
            open(Games.played(GameRecord.begin(day.game(), day, Games.NOON), 999));
        }
        model = go(new Route.Daily(time.today()), DailyViewModel.class);
        settle();
    }

    @Test
    void showsTheDaysNumberItsStreaksAndTheCalendar() {
        assertThat(model.title().getValue()).isEqualTo("Daily #73");
        assertThat(model.streak().getValue()).isEqualTo("1");
        assertThat(model.longest().getValue()).isEqualTo("3");
        assertThat(model.calendar().getValue().stream()
                        .map(day -> day.tile() > 0 ? "x" : ".")
                        .collect(Collectors.joining()))
                .isEqualTo(".........xxx.x");
        assertThat(model.nextIn().getValue()).isEqualTo("12h 0m");
    }

    @Test
    void aRetryLeavesTheResultAsItWas() {
        String result = new ResultText(record(), shared.messages).whole();
        model.play();
        settle();
        shared.game.move(Games.anyMove(record().game()), 0);
        shared.navigator.open(new Route.Daily(time.today()));
        settle();

        model.copyResult();

        assertThat(desktop.clipboard).isEqualTo(result);
    }

    @Test
    void atMidnightThePageTurnsToTheNewDayAndAHiddenOneStopsTicking() {
        time.nextDay();
        time.pass(60_000);
        settle();
        assertThat(model.title().getValue()).isEqualTo("Daily #74");
        assertThat(model.playButton().getValue()).isEqualTo("Play");

        shared.navigator.open(Page.HELP);
        time.pass(60_000);

        assertThat(time.timersWaiting()).isZero();
    }

    @Test
    void anEarlierDayShowsItsOwnResultUnderItsDate() {
        String score = model.score().getValue();
        LocalDate played = time.today();
        shared.navigator.back();
        time.nextDay();

        shared.navigator.open(new Route.Daily(played));
        settle();

        assertThat(model.title().getValue()).isEqualTo("Daily #73");
        assertThat(model.dayCaption().getValue()).isEqualTo("14 MARCH");
        assertThat(model.score().getValue()).isEqualTo(score);
    }
}
