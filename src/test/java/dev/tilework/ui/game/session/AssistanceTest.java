package dev.tilework.ui.game.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.settings.Setting;
import dev.tilework.ui.WithoutWindow;
import org.junit.jupiter.api.Test;

class AssistanceTest extends WithoutWindow {
    private int helped;

    @Test
    void theFirstUseOfHelpSaysOnceWhatAssistedMeans() {
        open(Games.played(1, 5));
        help();
        assertThat(remark()).contains("kept apart");

        open(Games.played(2, 5));
        help();

        assertThat(remark()).isEmpty();
        assertThat(helped).isEqualTo(2);
    }

    @Test
    void theDaysFirstAttemptAlwaysAsks() {
        store.set(Setting.ASSISTANCE, Setting.Asking.DO_NOT_ASK);
        open();
        shared.starter.daily();
        settle();

        help();
        assertThat(helped).isZero();
        assertThat(record().assisted()).isFalse();
        answer(0);

        assertThat(helped).isOne();
        assertThat(record().assisted()).isTrue();
    }

    private void help() {
        shared.assistance.give(shared.game.journal().get(), () -> helped++);
    }
}
