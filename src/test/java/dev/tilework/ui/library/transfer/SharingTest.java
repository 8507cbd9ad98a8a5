package dev.tilework.ui.library.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.ui.InWindow;
import dev.tilework.ui.shell.navigation.Route;
import java.util.Arrays;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class SharingTest extends InWindow {
    @Test
    void aResultIsAFewLinesWithTheBoardInSquares() {
        open(Games.from("2 4 8/32 128 512/2048 4096 0"));

        share("Copy the result as text");

        assertThat(desktop.clipboard).isEqualTo("""
                Tilework · Classic · 3×3
                0 points, up to 4096
                0 moves · assisted
                ⬜⬜🟧
                🟥🟪🟦
                🟨🟩⬛""");
    }

    @Test
    void aPlayedGameTellsWhenItsTilesCameAndHowItsRoomRanOut() {
        open(Games.played(1, 999));

        share("Copy the result as text");

        assertThat(desktop.clipboard)
                .containsPattern("Made " + game().board().topTile() + " in \\d+ moves\\n")
                .containsPattern("Room to move: 🟩[🟩🟨🟥]{8}🟥\\n");
    }

    @Test
    void thePictureShowsTheBoardInItsColours() {
        open(Games.from("2048 0/0 0"));

        share("Copy a picture");

        assertThat(Arrays.stream(desktop.picture.pixels().array())
                        .filter(pixel -> pixel == 0xFFFFC41A)
                        .count())
                .isGreaterThan(20_000);
    }

    @Test
    void aCopiedReplayPastesBackAsTheSameGame() {
        open(Games.played(1, 999));
        share("Copy the replay");
        await(() -> desktop.clipboard != null);

        shortcut(KeyCode.V);

        await(() -> page() instanceof Route.Replay);
        assertThat(ask(() -> Games.movesOf(((Route.Replay) page()).game().record())))
                .isEqualTo(Games.movesOf(Games.played(1, 999)));
    }

    private void share(String way) {
        act(() -> shared.sharing().offer(shared.game.journal().get()));
        clickLabelled(way);
    }
}
