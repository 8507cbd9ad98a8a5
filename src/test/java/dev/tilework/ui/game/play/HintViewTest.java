package dev.tilework.ui.game.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.history.Entry;
import dev.tilework.settings.Setting;
import dev.tilework.settings.Toggle;
import dev.tilework.ui.InWindow;
import javafx.geometry.Bounds;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class HintViewTest extends InWindow {
    @Test
    void aHintNeitherMovesTheBoardNorCoversIt() {
        open(Games.from("0 0 0 2/2 0 0 4/0 0 4 16/512 128 64 16"));
        resize(360, 480);
        Bounds board = placeOf(".board-ground");

        shortcut(KeyCode.I);
        await(() -> find(".move-mark") != null);
        awaitQuiet();

        assertThat(placeOf(".board-ground")).isEqualTo(board);
        assertThat(ask(() -> find("#board").lookupAll(".move-mark").stream()
                        .map(mark -> mark.localToScene(mark.getLayoutBounds()))
                        .toList()))
                .noneMatch(mark -> mark.intersects(
                        board.getMinX() + 1, board.getMinY() + 1, board.getWidth() - 2, board.getHeight() - 2));
        assertThat(ask(this::textsCutShort)).isEmpty();
    }

    @Test
    void besideALargeBoardAHintThatHidesTheSplitsMovesNoButton() {
        store.games().keep(store.games().draft(Games.played(2, 999)));
        open(Games.atLevel(5000, 1).then(Entry.Mark.UNDO));
        act(() -> shared.preferences.set(Setting.SPLITS, Toggle.ON));
        resize(1600, 900);
        awaitQuiet();
        Bounds button = placeOf("#hint");
        assertThat(ask(() -> find(".splits.card"))).isNotNull();

        shortcut(KeyCode.I);
        await(() -> find(".move-mark") != null);
        awaitQuiet();

        assertThat(placeOf("#hint")).isEqualTo(button);
    }

    private Bounds placeOf(String selector) {
        return ask(() -> find(selector).localToScene(find(selector).getLayoutBounds()));
    }
}
