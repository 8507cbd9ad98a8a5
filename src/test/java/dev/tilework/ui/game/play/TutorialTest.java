package dev.tilework.ui.game.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.ui.WithoutWindow;
import java.util.LinkedHashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TutorialTest extends WithoutWindow {
    @Test
    void aNewPlayerIsTaughtThreeLinesThatNeverReturn() {
        open();
        PlayModels models = model(PlayModels.class);
        Set<String> lines = new LinkedHashSet<>();
        for (int move = 0; move < 30; move++) {
            lines.add(models.tutorial().line().getValue());
            models.play().move(Games.anyMove(record().game()));
        }
        assertThat(record().game().moves()).as("no key is taken").isEqualTo(30);
        assertThat(lines)
                .containsExactly(
                        shared.messages.get("teachMove"),
                        shared.messages.get("teachMerge"),
                        "Keep merging to make 2048",
                        "");

        open(Games.played(2, 0));

        assertThat(model(PlayModels.class).tutorial().line().getValue()).isEmpty();
    }

    @Test
    void someoneWhoHasPlayedBeforeIsNotTaught() {
        open(Games.played(1, 3));

        assertThat(model(PlayModels.class).tutorial().line().getValue()).isEmpty();
    }
}
