package dev.tilework.ui.study.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.app.ModelWiring;
import dev.tilework.history.GameRecord;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.study.analysis.Analysis;
import org.junit.jupiter.api.Test;

class ReplayViewModelTest extends WithoutWindow {
    private ReplayViewModel model;

    @Test
    void watchingAnUnfinishedGameIsNoAssistanceButReviewingIs() {
        watch(Games.played(1, 30));
        model.playback().toggle();
        time.pass(60_000);
        assertThat(model.playback().cursor()).isEqualTo(30);
        assertThat(model.record().assisted()).isFalse();

        model.analyst().start();

        assertThat(model.record().assisted()).isTrue();
    }

    @Test
    void stepsFromMistakeToMistake() {
        watch(Games.played(1, 999));
        settle();

        model.goTo(model.nextMistake());
        int first = model.playback().cursor();
        model.goTo(model.nextMistake());

        assertThat(model.playback().cursor()).isGreaterThan(first);
        assertThat(model.verdict().orElseThrow().grade().orElseThrow().isError())
                .isTrue();
        assertThat(model.previousMistake()).hasValue(first);
    }

    @Test
    void eachRequestForTheSameGameOpensWhereItShould() {
        watch(Games.played(1, 999));
        settle();
        assertThat(model.playback().cursor()).isZero();

        shared.replays.watchFrom(40);
        assertThat(model.playback().cursor()).isEqualTo(40);
        shared.replays.review(shared.game.journal().get());
        assertThat(page()).isEqualTo(Page.REVIEW);
        model.hidden();

        shared.replays.watch(shared.game.journal().get());
        model.shown();
        assertThat(model.playback().cursor()).isZero();
    }

    @Test
    void aReviewThatIsLeftShowsNothingAndStartsAgainOnReturn() {
        watch(Games.played(1, 999));
        assertThat(model.analyst().analysis().get()).isInstanceOf(Analysis.Running.class);
        longJobs.work();

        shared.navigator.open(Page.HOME);
        settle();
        assertThat(model.review()).isEmpty();

        model.shown();
        settle();
        assertThat(model.review()).isPresent();
    }

    private void watch(GameRecord record) {
        open(record);
        model = new ModelWiring(shared).replay();
        model.shown();
    }
}
