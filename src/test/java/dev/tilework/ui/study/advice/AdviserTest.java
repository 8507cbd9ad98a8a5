package dev.tilework.ui.study.advice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.coach.advice.Advice;
import dev.tilework.settings.Setting;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.kit.answer.Answer;
import org.junit.jupiter.api.Test;

class AdviserTest extends WithoutWindow {
    private Adviser adviser;

    @Test
    void theArrowComesWhileALongJobIsStillBusyAndTheExactChanceFollows() {
        advise("16384 8192 4096 2048/128 256 512 1024/4 2 2 2/2 2 0 0");
        hints.work();
        ui.work();
        assertThat(adviser.hint().get().orElseThrow().considered()).isFalse();

        settle();
        Advice advice = adviser.hint().get().orElseThrow().advice();
        assertThat(new AdviceText(shared.messages).caption(advice))
                .isEqualTo("Best play: the chain to 32768, exact (≈ estimated)");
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

    @Test
    void aBeginnersHintIsTheirOwnChanceAndAReasonThatRingsItsTiles() {
        advise("0 0 0 2/2 0 0 4/0 0 4 16/512 128 64 16");
        settle();

        Answer answer =
                new AdviceText(shared.messages).answer(adviser.hint().get().orElseThrow());

        assertThat(answer.headline()).isNotEqualTo("Up");
        assertThat(answer.words()).startsWith("It ");
        assertThat(answer.ringed()).isNotEmpty();
        assertThat(answer.caption()).containsIgnoringCase("your chance of 1024");
    }

    @Test
    void theSettingAndAPositionFarBeyondThePlayerEachBringBestPlayAndSaySo() {
        advise("0 0 0 2/0 0 0 4/0 0 4 2/8192 8 4 2");
        settle();
        assertThat(caption()).containsIgnoringCase("best play");

        store.set(Setting.LEVEL, "best");
        advise("0 0 0 2/2 0 0 4/0 0 4 16/128 64 8 16");
        settle();
        assertThat(caption()).containsIgnoringCase("best play");
    }

    private String caption() {
        return new AdviceText(shared.messages)
                .caption(adviser.hint().get().orElseThrow().advice());
    }

    private void advise(String board) {
        open(Games.from(board));
        shared.playerLevel().refresh();
        settle();
        adviser = new Adviser(shared.game, shared.playerLevel(), shared::coach, shared.hints, shared.longJobs);
        adviser.ask();
    }
}
