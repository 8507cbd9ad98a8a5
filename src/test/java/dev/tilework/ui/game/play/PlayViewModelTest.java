package dev.tilework.ui.game.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.grid.Size;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Origin;
import dev.tilework.history.Summary;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.shell.navigation.Route;
import org.junit.jupiter.api.Test;

class PlayViewModelTest extends WithoutWindow {
    private static final Size FIVE = new Size(5, 5);

    private PlayViewModel model;

    @Test
    void theFirstAssistanceAfterMove100AsksAndCanBeToldNotTo() {
        play(Games.played(Games.fresh(Rules.CLASSIC, FIVE, 1), 100));
        model.undo();
        assertThat(record().assisted()).isFalse();

        answer(1);
        assertThat(record().game().moves()).isEqualTo(99);

        play(Games.played(Games.fresh(Rules.CLASSIC, FIVE, 2), 100));
        model.undo();
        assertThat(record().assisted()).isTrue();
    }

    @Test
    void undoWorksAfterGameOverAndRedoEndsItAgain() {
        play(Games.played(Games.fresh(Rules.CLASSIC, new Size(3, 3), 1), 99));
        model.undo();
        assertThat(model.phase().getValue()).isEqualTo(Phase.PLAYING);

        model.redo();
        assertThat(model.phase().getValue()).isEqualTo(Phase.OVER);
    }

    @Test
    void playTimeLeavesOutTheFirstGapAndTimeSpentElsewhere() {
        play(Games.fresh(Rules.CLASSIC, FIVE, 1));
        time.pass(9000);
        move();
        time.pass(700);
        model.clock().attend(false);
        time.pass(30_000);
        model.clock().attend(true);
        time.pass(300);
        move();

        assertThat(record().playMillis()).isEqualTo(1000);
    }

    @Test
    void theClockStopsRepaintingFiveSecondsAfterTheLastInput() {
        play(Games.fresh(Rules.CLASSIC, FIVE, 1));
        move();
        time.pass(20_000);

        assertThat(model.clock().shownSeconds().get()).isEqualTo(5);
        assertThat(time.timersWaiting()).isZero();
    }

    @Test
    void adviceForAnOldPositionIsNeverShown() {
        play(Games.fresh(Rules.CLASSIC, FIVE, 1));
        model.hint();
        hints.work();
        move();
        settle();

        assertThat(model.adviser().hint().get()).isEmpty();
    }

    @Test
    void aMoveKeyTakesOverFromAutoplay() {
        play(Games.fresh(Rules.CLASSIC, FIVE, 1));
        model.toggleAutoplay();
        settle();
        time.pass(Pace.WATCH.pauseMillis);
        assertThat(longJobs.work()).isTrue();

        move();
        settle();
        time.pass(5000);
        assertThat(record().game().moves()).isEqualTo(2);
        assertThat(model.autoplay().running().get()).isFalse();
    }

    @Test
    void aNewGameFilesTheOldOneAndOffersTheWayBack() {
        play(Games.played(1, 10));
        model.newGame();
        assertThat(store.games().list().games()).extracting(Summary::moves).containsExactlyInAnyOrder(0, 10);

        takeTheOffer();
        assertThat(record().game().moves()).isEqualTo(10);
    }

    private void play(GameRecord start) {
        open(start);
        model = model(PlayModels.class).play();
        model.clock().attend(true);
    }

    private void move() {
        model.move(Games.anyMove(record().game()));
    }

    @Test
    void aDailyGameThatEndsAfterMidnightLeadsToItsOwnResult() {
        Origin.Daily day = new Origin.Daily(time.today(), true);
        play(GameRecord.begin(day.game(), day, Games.NOON));
        time.nextDay();
        while (!record().game().over()) {
            move();
        }

        model.confirm();

        assertThat(page()).isEqualTo(new Route.Daily(day.date()));
    }

    @Test
    void whatAssistedMeansIsSaidOnceTheFirstHintHasMadeRoomForIt() {
        play(Games.played(1, 5));
        model.hint();
        settle();
        assertThat(remark()).isEmpty();

        move();

        assertThat(remark()).contains("assisted");
    }
}
