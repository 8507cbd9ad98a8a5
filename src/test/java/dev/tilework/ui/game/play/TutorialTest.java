package dev.tilework.ui.game.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.ui.WithoutWindow;
import java.util.LinkedHashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TutorialTest extends WithoutWindow {
    @Test
    void aNewPlayerIsTaughtFourLinesThatNeverReturn() {
        open();
        PlayModels models = model(PlayModels.class);
        Set<String> lines = new LinkedHashSet<>();
        for (int move = 0; move < 45; move++) {
            lines.add(models.tutorial().line().getValue());
            models.play().move(Games.anyMove(record().game()));
        }
        assertThat(record().game().moves()).as("no key is taken").isEqualTo(45);
        assertThat(lines)
                .containsExactly(
                        shared.messages.get("teachMove"),
                        shared.messages.get("teachMerge"),
                        "Keep merging to make 2048",
                        shared.messages.get("teachHome"),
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
