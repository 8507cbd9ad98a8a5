package dev.tilework.ui.study.practice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.coach.Coach;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.coach.review.Verdict;
import dev.tilework.grid.Direction;
import dev.tilework.learn.Aim;
import dev.tilework.learn.Challenge;
import dev.tilework.learn.Ending;
import dev.tilework.learn.Setup;
import dev.tilework.learn.Tally;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.QueuedThread;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.study.advice.Consultation;
import dev.tilework.ui.study.board.Sandbox;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The coach here is a stand-in that always advises Left, with a chance of 60% of making 64. */
class ScorekeeperTest {
    private final QueuedThread thread = new QueuedThread();
    private final List<Throwable> failures = new ArrayList<>();
    private final Sandbox sandbox = new Sandbox(new AtomicLong()::incrementAndGet);
    private final Scorekeeper scorekeeper = new Scorekeeper(
            sandbox,
            new Consultation(Coach::withoutCache, new Worker(thread, thread, failures::add)),
            game -> (coach, progress) -> study(),
            counted -> {});
    private Outlook outlook = new Outlook.EstimatedChance(0.6, 64);
    private boolean broken;

    @BeforeEach
    void begin() {
        sandbox.start(new Setup(Rules.CLASSIC, Board.parse("0 0 0 0/0 0 0 0/0 0 0 0/0 32 32 0")));
        scorekeeper.begin();
    }

    @Test
    void movesMadeBeforeTheCoachAnswersAreAllGradedAndJudged() {
        move(Direction.UP, Direction.LEFT, Direction.DOWN);
        assertThat(sheet().end()).isEmpty();
        settle();

        assertThat(sheet().end()).contains(new Scoresheet.End(Ending.MADE, 2));
        assertThat(sheet().tally()).isEqualTo(new Tally(1, 1, 0.6));
        assertThat(sheet().form()).isEqualTo(new Form(3, 1));
        assertThat(sheet().lastMove().map(Verdict::played)).contains(Direction.DOWN);
    }

    @Test
    void anAttemptCountsOnceHoweverOftenItsEndIsReplayed() {
        settle();
        move(Direction.LEFT);
        undo();
        assertThat(sheet().end()).isEmpty();
        move(Direction.LEFT);
        settle();

        assertThat(sheet().tally().attempts()).isEqualTo(1);
        assertThat(sheet().form().graded()).isEqualTo(1);
    }

    @Test
    void anAttemptWithAnUndoIsNotCountedButTheNextOneIs() {
        settle();
        move(Direction.UP);
        undo();
        move(Direction.LEFT);
        assertThat(sheet().end()).isPresent();
        assertThat(sheet().tally()).isEqualTo(Tally.NONE);

        sandbox.restart();
        scorekeeper.begin();
        move(Direction.LEFT);
        settle();
        assertThat(sheet().tally().attempts()).isEqualTo(1);
    }

    @Test
    void aMoveThatWasTakenBackGetsNoLateVerdict() {
        move(Direction.UP);
        undo();
        settle();

        assertThat(sheet().lastMove()).isEmpty();
    }

    @Test
    void attemptsAtAnotherAimAreNotAddedUp() {
        move(Direction.LEFT);
        settle();
        outlook = new Outlook.ExactPoints(500);
        scorekeeper.studyStart();
        settle();

        assertThat(sheet().challenge()).contains(new Challenge(new Aim.Points(0), 500));
        assertThat(sheet().tally()).isEqualTo(Tally.NONE);
    }

    @Test
    void aFailedStudyIsReportedAndHoldsUpNoOther() {
        broken = true;
        settle();
        broken = false;
        move(Direction.LEFT);
        settle();

        assertThat(failures).hasSize(1);
        assertThat(sheet().lastMove().flatMap(Verdict::grade)).contains(Grade.BEST);
    }

    private Optional<Advice> study() {
        if (broken) {
            throw new IllegalStateException("No weights.");
        }
        List<RatedMove> moves = Arrays.stream(Direction.values())
                .map(move -> new RatedMove(move, move == Direction.LEFT ? 1 : 0.5, outlook))
                .toList();
        return Optional.of(new Advice(
                moves,
                Advice.Unit.RATING,
                moves.stream().collect(Collectors.toMap(RatedMove::direction, move -> 1 - move.value()))));
    }

    private void move(Direction... directions) {
        for (Direction direction : directions) {
            scorekeeper.grade(sandbox.move(direction).orElseThrow());
            scorekeeper.moved();
        }
    }

    private void undo() {
        sandbox.undo();
        scorekeeper.tookBack();
    }

    private void settle() {
        boolean busy = true;
        while (busy) {
            busy = thread.work();
        }
    }

    private Scoresheet sheet() {
        return scorekeeper.sheet().get();
    }
}
