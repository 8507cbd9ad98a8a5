package dev.tilework.ui.study.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.app.ModelWiring;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.coach.review.Verdict;
import dev.tilework.grid.Direction;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.game.session.BoardUpdate;
import dev.tilework.ui.game.session.MoveMark;
import dev.tilework.ui.kit.sound.Cue;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.study.analysis.TurningPoint;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TurningPointViewModelTest extends WithoutWindow {
    private TurningPointViewModel model;
    private Verdict verdict;

    @BeforeEach
    void reachTheFirstTurningPoint() {
        open(Games.played(1, 999));
        ModelWiring models = new ModelWiring(shared);
        SummaryViewModel summary = models.summary();
        model = models.turningPoint();
        shared.replays.review(shared.game.journal().get());
        summary.shown();
        settle();
        summary.begin();
        model.shown();
        verdict = quiz().point().verdict();
    }

    @Test
    void theAnswerIsHiddenUntilAGoodMoveIsFound() {
        model.answer(verdict.played());
        assertThat(quiz().revealed()).isFalse();
        assertThat(quiz().marks(shared.messages))
                .extracting(MoveMark::direction)
                .containsExactly(verdict.played());

        model.answer(verdict.best());

        assertThat(quiz().headline(shared.messages)).startsWith("Yes");
        assertThat(quiz().marks(shared.messages))
                .extracting(MoveMark::direction)
                .containsExactly(verdict.played(), verdict.best());
        assertThat(sounds).containsExactly(new Cue.Wrong(), new Cue.Right());
    }

    @Test
    void aMoveThatIsAsGoodAsTheBestIsAccepted() {
        Advice advice = new Advice(
                Stream.of(Direction.LEFT, Direction.UP, Direction.DOWN)
                        .map(way -> new RatedMove(way, 1, new Outlook.Unsure()))
                        .toList(),
                Advice.Unit.RATING,
                Map.of(Direction.LEFT, 0.0, Direction.UP, 0.001, Direction.DOWN, 0.5));
        Quiz asked = Quiz.of(
                new TurningPoint(0, record().game(), new Verdict(Direction.DOWN, advice), Optional.empty()), true);

        assertThat(asked.answered(Direction.UP).headline(shared.messages)).isEqualTo("Yes: Up is as good as Left.");
    }

    @Test
    void theBetterLineStartsWithTheBestMoveAndEndsBackAtThePosition() {
        model.confirm();
        model.showHow();
        settle();
        assertThat(((BoardUpdate.Played) model.board().getValue()).turn().direction())
                .isEqualTo(verdict.best());

        time.pass(60_000);

        assertThat(model.board().getValue().board())
                .isEqualTo(quiz().point().before().board());
    }

    @Test
    void backFromPracticeIsTheSamePlaceAndTheRealGameIsUntouched() {
        model.answer(verdict.best());
        Quiz before = quiz();
        model.practise();
        model.hidden();
        assertThat(page()).isEqualTo(Page.PRACTICE);

        shared.navigator.back();
        model.shown();

        assertThat(page()).isEqualTo(Page.TURNING_POINT);
        assertThat(quiz()).isEqualTo(before);
        assertThat(store.games().list().games()).hasSize(1);
    }

    @Test
    void goingOnThroughThemAllEndsAtTheSummary() {
        for (int presses = 0; presses < 10 && page() == Page.TURNING_POINT; presses++) {
            model.confirm();
        }

        assertThat(page()).isEqualTo(Page.REVIEW);
    }

    private Quiz quiz() {
        return model.quiz().getValue().orElseThrow();
    }
}
