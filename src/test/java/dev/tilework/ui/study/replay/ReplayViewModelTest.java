package dev.tilework.ui.study.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.grid.Direction;
import dev.tilework.history.GameRecord;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.kit.answer.Tone;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.study.analysis.Analysis;
import org.junit.jupiter.api.Test;

class ReplayViewModelTest extends WithoutWindow {
    private ReplayViewModel model;

    @Test
    void watchingAnUnfinishedGameIsNoAssistanceButReviewingIs() {
        watch(Games.played(1, 30));

        model.reel().toggle();
        time.pass(60_000);
        assertThat(cursor()).isEqualTo(30);
        assertThat(record().assisted()).isFalse();

        model.startOrStopReview();
        assertThat(record().assisted()).isTrue();
    }

    @Test
    void stepsFromMistakeToMistake() {
        watch(Games.played(1, 999));
        settle();

        model.steer(Direction.DOWN);
        int first = cursor();
        model.steer(Direction.DOWN);
        assertThat(cursor()).isGreaterThan(first);
        assertThat(model.answer().getValue().tone()).isIn(Tone.DOUBTFUL, Tone.BAD);

        model.steer(Direction.UP);
        assertThat(cursor()).isEqualTo(first);
    }

    @Test
    void aRouteOpensAtItsMoveAndTheWayBackFromTheSummaryIsWhereItWasLeft() {
        watch(Games.played(1, 999));
        shared.navigator.open(new Route.Replay(shared.game.journal().get(), 40));
        assertThat(cursor()).isEqualTo(40);

        model.reel().seek(50);
        model.showSummary();
        settle();
        shared.navigator.back();

        assertThat(cursor()).isEqualTo(50);
        assertThat(model.board().getValue().board())
                .isEqualTo(record().history().seek(50).current().board());
    }

    @Test
    void aReviewThatIsLeftShowsNothingAndStartsAgainOnReturn() {
        watch(Games.played(1, 999));
        assertThat(model.analysis().getValue()).isInstanceOf(Analysis.Running.class);

        longJobs.work();
        shared.navigator.open(Page.HELP);
        settle();
        assertThat(model.analysis().getValue().result()).isEmpty();

        shared.navigator.back();
        settle();
        assertThat(model.analysis().getValue().result()).isPresent();
    }

    private int cursor() {
        return model.reel().cursor().get();
    }

    private void watch(GameRecord record) {
        open(record);
        model = go(new Route.Replay(shared.game.journal().get(), 0), ReplayViewModel.class);
    }
}
