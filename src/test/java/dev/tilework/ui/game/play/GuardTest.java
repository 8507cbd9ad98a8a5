package dev.tilework.ui.game.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.history.GameRecord;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.kit.answer.Answer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GuardTest extends WithoutWindow {
    private static final String CORNERED = "0 0 0 2/2 0 0 4/0 0 4 16/512 128 64 16";

    private PlayModels models;
    private PlayViewModel play;

    @BeforeEach
    void coach() {
        start(Games.from(CORNERED));
        play.toggleCoach();
    }

    @Test
    void aCostlyMoveIsHeldBackWithItsReasonAndTheSameKeyThenPlaysIt() {
        settle();

        play.move(Direction.UP);
        settle();
        assertThat(record().game().moves()).isZero();
        assertThat(answer().words()).startsWith("Up pulls 512 out of its corner.");
        assertThat(answer().ringed()).containsExactly(new Cell(3, 0));

        time.pass(1000);
        play.move(Direction.UP);
        assertThat(record().game().moves()).isOne();
        assertThat(models.texts().answer().getValue()).isEmpty();
    }

    @Test
    void keysThatWereTypedAheadNeverPlayItHoweverManyTheyAre() {
        settle();

        for (int key = 0; key < 20; key++) {
            play.move(Direction.UP);
            time.pass(200);
        }

        assertThat(record().game().moves()).isZero();
    }

    @Test
    void aMoveThatIsLetThroughWaitsForNoThread() {
        settle();
        play.move(Direction.UP);

        play.move(Direction.DOWN);
        play.move(Direction.LEFT);

        assertThat(record().game().moves()).isEqualTo(2);
    }

    @Test
    void theNextGameIsCoachedTooAndAssistedFromItsFirstMoveUnlessTheCoachIsSentAway() {
        play.newGame();
        assertThat(models.texts().kind().getValue()).endsWith("coached");
        play.move(Games.anyMove(record().game()));
        assertThat(record().assisted()).isTrue();

        play.newGame();
        play.toggleCoach();
        play.move(Games.anyMove(record().game()));
        assertThat(record().assisted()).isFalse();
    }

    @Test
    void anEarlyLossNamesWhereItTurnedAndOffersTheCoach() {
        start(Games.atLevel(3450, 25));
        EndingViewModel ending = models.ending().get();
        assertThat(ending.turn().getValue()).startsWith("You made ");

        time.pass(1000);
        settle();
        assertThat(ending.turn().getValue()).matches("It turned at move \\d+: .+");
        assertThat(ending.offersCoach().getValue()).isTrue();

        ending.playCoached();
        assertThat(record().untouched()).isTrue();
        assertThat(play.guard().isOn()).isTrue();
    }

    private void start(GameRecord game) {
        open(game);
        models = model(PlayModels.class);
        play = models.play();
    }

    private Answer answer() {
        return models.texts().answer().getValue().orElseThrow();
    }
}
