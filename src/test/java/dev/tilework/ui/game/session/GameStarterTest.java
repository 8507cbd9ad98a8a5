package dev.tilework.ui.game.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.history.Origin;
import dev.tilework.storage.Journal;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import java.util.OptionalLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GameStarterTest extends WithoutWindow {
    @BeforeEach
    void playALittle() {
        open(Games.played(1, 10));
    }

    @Test
    void theDailyGameHasItsOwnSlotAndOnlyItsFirstAttemptIsUnassisted() {
        daily();
        shared.game.move(Games.anyMove(record().game()), 0);
        daily();
        assertThat(record().game().moves()).isEqualTo(1);
        assertThat(record().assisted()).isFalse();
        assertThat(store.games()
                        .inProgress(Kind.Tiles.DEFAULT)
                        .orElseThrow()
                        .record()
                        .game()
                        .moves())
                .isEqualTo(10);

        while (!record().game().over()) {
            shared.game.move(Games.anyMove(record().game()), 0);
        }
        daily();
        assertThat(page()).isInstanceOf(Route.Daily.class);
        assertThat(store.games().list().games()).as("no blank retry is filed").hasSize(2);
        shared.starter.dailyAgain();
        settle();
        assertThat(record().assisted()).isTrue();
        assertThat(store.games().bests().streak(time.today())).isEqualTo(1);

        time.nextDay();
        daily();
        assertThat(record().assisted()).isFalse();
    }

    @Test
    void pressingDailyTwiceWhileTheDiskIsBusyKeepsTheFirstAttempt() {
        shared.starter.daily();
        disk.work();
        shared.starter.daily();
        settle();

        assertThat(record().origin()).isEqualTo(new Origin.Daily(time.today(), true));
        assertThat(store.games().list().games()).hasSize(2);
    }

    @Test
    void aLateAnswerLeavesThePlayerWhereTheyHaveGone() {
        shared.starter.daily();
        shared.navigator.open(Page.SETTINGS);
        settle();

        assertThat(page()).isEqualTo(Page.SETTINGS);
        assertThat(store.games().bests().attemptedDaily(time.today())).isFalse();
    }

    @Test
    void todaysFirstAttemptSurvivesAVisitToAnOlderDailyGame() {
        daily();
        Journal<GameRecord> older = shared.game.journal().get();
        time.nextDay();
        daily();
        String today = shared.game.journal().get().id();

        shared.starter.play(older);
        daily();

        assertThat(shared.game.journal().get().id()).isEqualTo(today);
    }

    @Test
    void theWayBackLeadsToTheGameThatLostItsSlot() {
        shared.starter.startNew(new Kind.Tiles(Rules.EVEN, Games.FOUR), OptionalLong.empty());
        shared.starter.startNew(Kind.Tiles.DEFAULT, OptionalLong.empty());
        takeTheOffer();

        assertThat(record().game().moves()).isEqualTo(10);
    }

    @Test
    void aFiledGameIsNoLongerHeldInMemory() {
        Journal<GameRecord> filed = shared.game.journal().get();
        shared.starter.startNew(Kind.Tiles.DEFAULT, OptionalLong.empty());
        settle();

        Journal<?> reopened = store.games().open(filed.id()).orElseThrow();
        assertThat(reopened).isNotSameAs(filed);
        assertThat(reopened.summary()).isEqualTo(filed.summary());
    }

    private void daily() {
        shared.starter.daily();
        settle();
    }
}
