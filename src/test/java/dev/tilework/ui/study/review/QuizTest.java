package dev.tilework.ui.study.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.coach.review.Slip;
import dev.tilework.coach.review.Verdict;
import dev.tilework.format.journal.JournalText;
import dev.tilework.grid.Direction;
import dev.tilework.learn.Setup;
import dev.tilework.twenty48.Board;
import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.kit.answer.Tone;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.study.exercise.Exercising;
import dev.tilework.ui.study.task.Task;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class QuizTest extends Exercising {
    private Route summary;
    private Slip point;
    private Verdict verdict;
    private String card;

    @BeforeEach
    void reachTheFirstTurningPoint() {
        open(Games.atLevel(5000, 1));
        summary = new Route.Summary(shared.game.journal().get());
        SummaryViewModel model = go(summary, SummaryViewModel.class);
        settle();
        point = model.summary()
                .getValue()
                .orElseThrow()
                .findings()
                .turningPoints()
                .get(0);
        verdict = point.verdict();
        card = model.summary().getValue().orElseThrow().reason(point);
        model.tryAgain(point);
    }

    @Test
    void aWrongAnswerIsPlayedAndTakenBackAndTheRightOneIsHiddenUntilThen() {
        assertThat(marked(Tone.BAD)).containsExactly(verdict.played());
        assertThat(marked(Tone.GOOD)).isEmpty();
        assertThat(card)
                .contains(shared.messages.name(verdict.played()))
                .doesNotContain(shared.messages.name(verdict.best()));

        move(verdict.played());
        assertThat(shown().tiles())
                .containsAll(
                        point.before().board().move(verdict.played()).board().tiles());
        assertThat(said().tone()).isEqualTo(Tone.BAD);
        assertThat(said().words()).contains(shared.messages.name(verdict.played()));

        proceed();
        move(verdict.best());
        assertThat(said().headline()).startsWith("Yes");
    }

    @Test
    void aMoveThatIsAsGoodAsTheBestIsAccepted() {
        Advice advice = new Advice(
                Stream.of(Direction.LEFT, Direction.UP, Direction.DOWN)
                        .map(way -> new RatedMove(way, 1, new Outlook.Unsure()))
                        .toList(),
                Advice.Unit.RATING,
                Map.of(Direction.LEFT, 0.0, Direction.UP, 0.001, Direction.DOWN, 0.5));

        Quiz quiz = new Quiz(
                new Slip(0, record().game(), new Verdict(Direction.DOWN, advice), point.home(), Optional.empty()),
                true,
                shared.messages);

        assertThat(quiz.steps())
                .containsExactly(
                        new Task.Step(Direction.LEFT, Set.of(Direction.LEFT, Direction.UP), Set.of(Direction.DOWN)));
    }

    @Test
    void theCoachPlaysOnFromTheAnswerAndComesBackToIt() {
        move(verdict.best());
        Board answered = shown();

        showHow();
        assertThat(shown()).isNotEqualTo(answered);
        time.pass(60_000);

        assertThat(shown()).isEqualTo(answered);
        assertThat(said().headline()).startsWith("Yes");
    }

    @Test
    void backFromPracticeIsTheSamePlaceAndTheRealGameIsUntouched() {
        move(verdict.best());
        Answer before = said();

        practise();
        assertThat(page()).isEqualTo(new Route.Practice(Setup.of(point.before())));
        shared.navigator.back();

        assertThat(said()).isEqualTo(before);
        assertThat(store.games().list().games()).hasSize(1);
    }

    @Test
    void goingOnThroughThemAllEndsAtTheirOwnSummaryWhateverWasWatchedMeanwhile() {
        shared.importer().read(JournalText.replay(Games.played(2, 999)));
        settle();
        assertThat(page()).isInstanceOf(Route.Replay.class);
        shared.navigator.back();

        for (int presses = 0; presses < 20 && page() instanceof Route.Exercise; presses++) {
            proceed();
        }

        assertThat(page()).isEqualTo(summary);
        assertThat(model(SummaryViewModel.class)
                        .summary()
                        .getValue()
                        .orElseThrow()
                        .findings()
                        .turningPoints())
                .contains(point);
    }
}
