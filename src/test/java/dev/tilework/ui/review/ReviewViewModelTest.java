package dev.tilework.ui.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.coach.Advice;
import dev.tilework.coach.Knowledge;
import dev.tilework.coach.Review;
import dev.tilework.grid.Direction;
import dev.tilework.record.GameRecord;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.advice.AdviceText;
import dev.tilework.ui.game.Launcher;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReviewViewModelTest extends WithoutWindow {
    private Launcher launcher;
    private ReviewViewModel model;

    @Test
    void watchingAnUnfinishedGameIsNoAssistanceButReviewingIs() {
        watch(Games.played(1, 30));
        model.playback.toggle();
        pass(60_000);
        assertThat(model.playback.cursor()).isEqualTo(30);
        assertThat(model.record().assisted()).isFalse();

        model.analyse();
        assertThat(model.record().assisted()).isTrue();
    }

    @Test
    void playFromHereStartsAnAssistedGameAndLeavesTheOriginal() {
        GameRecord original = Games.played(1, 999);
        watch(original);
        model.playback.seek(40);
        model.playFromHere();
        GameRecord branch = launcher.openGame().record().get();

        assertThat(branch.game()).isEqualTo(original.history().seek(40).current());
        assertThat(branch.assisted()).isTrue();
        assertThat(model.record()).isEqualTo(original);
    }

    @Test
    void stepsFromMistakeToMistake() {
        watch(Games.played(1, 999));
        letTheCoachThink();
        int[] errors = model.review().orElseThrow().errors().toArray();
        model.playback.seek(errors[0]);
        model.goTo(model.nextMistake());

        assertThat(model.playback.cursor()).isEqualTo(errors[1]);
        assertThat(model.previousMistake()).hasValue(errors[0]);
    }

    @Test
    void aWatchedGameStaysAtItsStart() {
        watch(Games.played(1, 999));
        letTheCoachThink();

        assertThat(model.review()).isPresent();
        assertThat(model.playback.cursor()).isZero();
    }

    @Test
    void aReviewOpensOnTheCostliestMove() {
        launcher = launcherOn(Games.played(1, 999));
        launcher.review(launcher.openGame().journal().get());
        model = new ReviewViewModel(services, launcher, new Knowledge());
        model.shown();
        letTheCoachThink();

        Review review = model.review().orElseThrow();
        assertThat(model.verdict().orElseThrow().loss())
                .isEqualTo(review.errors()
                        .mapToDouble(move -> review.verdict(move).loss())
                        .max()
                        .orElseThrow());
    }

    @Test
    void aMoveThatIsGradedBestIsNotShownAsALoss() {
        Advice advice = new Advice(
                List.of(
                        new Advice.Rating(Direction.LEFT, 130_000),
                        new Advice.Rating(Direction.UP, 129_997),
                        new Advice.Rating(Direction.DOWN, 129_000)),
                Advice.Unit.POINTS);
        AdviceText words = new AdviceText(services.messages());

        assertThat(words.loss(advice, Direction.UP)).isEqualTo("best");
        assertThat(words.loss(advice, Direction.DOWN)).isEqualTo("−1,000 points");
    }

    @Test
    void aCancelledReviewShowsNothing() {
        watch(Games.played(1, 999));
        model.cancel();
        letTheCoachThink();

        assertThat(model.analysis.get()).isInstanceOf(ReviewViewModel.Analysis.NotStarted.class);
    }

    private void watch(GameRecord record) {
        launcher = launcherOn(record);
        model = new ReviewViewModel(services, launcher, new Knowledge());
        model.shown();
    }
}
