package dev.tilework.ui.study.advice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.coach.advice.Advice;
import dev.tilework.ui.WithoutWindow;
import org.junit.jupiter.api.Test;

class AdviserTest extends WithoutWindow {
    private Adviser adviser;

    @Test
    void theArrowComesWhileALongJobIsStillBusyAndTheExactChanceFollows() {
        advise("16384 8192 4096 2048/128 256 512 1024/4 2 2 2/2 2 0 0");
        hints.work();
        ui.work();
        assertThat(adviser.hint().get().orElseThrow().considered()).isFalse();

        longJobs.work();
        ui.work();

        Advice advice = adviser.hint().get().orElseThrow().advice();
        assertThat(new AdviceText(shared.messages).caption(advice))
                .isEqualTo("Chance of the chain to 32768 · exact unless “about”");
    }

    @Test
    void aLongSolveStartsByItselfAndOnceStoppedWaitsToBeAsked() {
        advise("2 0 0/0 0 0/0 0 2");
        hints.work();
        ui.work();
        for (int question = 0; question < 2; question++) {
            longJobs.work();
            ui.work();
        }
        assertThat(adviser.solving().get()).isInstanceOf(Solving.Running.class);

        adviser.toggleSolve();
        adviser.ask();
        settle();

        assertThat(adviser.solving().get()).isInstanceOf(Solving.Offered.class);
        assertThat(shared.coach().cacheBytes()).isZero();
    }

    private void advise(String board) {
        open(Games.from(board));
        adviser = new Adviser(shared.game, shared::coach, shared.hints, shared.longJobs);
        adviser.ask();
    }
}
