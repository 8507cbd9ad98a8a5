package dev.tilework.ui.game.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Origin;
import dev.tilework.settings.AnimationSpeed;
import dev.tilework.settings.Setting;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.InWindow;
import java.util.stream.Stream;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class CelebrationTest extends InWindow {
    @Test
    void aWinIsCelebratedAndAMoveKeyPlaysOn() {
        open(Games.from("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0"));
        assertThat(ask(() -> {
                    fireKey(KeyCode.LEFT, false, true);
                    return find("#field").lookupAll(".confetti").size();
                }))
                .isPositive();
        assertThat(text(".result-card .news")).isEqualTo("You made 2048");

        robot.type(KeyCode.DOWN);

        assertThat(game().moves()).isEqualTo(2);
        assertThat(ask(() -> find(".result-card"))).isNull();
    }

    @Test
    void aFirstTileIsCheeredBesideTheBoard() {
        Game start = Game.from(Rules.CLASSIC, Board.parse("64 64 0 0/0 0 0 0/0 0 0 0/0 0 0 0"), 0, 1);
        open(GameRecord.begin(start, Origin.Undated.FRESH, Games.NOON));
        act(() -> shared.preferences.set(Setting.LARGEST_TILE, 64L));

        assertThat(ask(() -> {
                    fireKey(KeyCode.LEFT, false, true);
                    return ((Labeled) stage.getScene().lookup(".cheer")).getText();
                }))
                .isEqualTo("Your first 128!");
    }

    @Test
    void withAnimationOffThereIsNoCelebration() {
        open(Games.from("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0"));
        act(() -> shared.preferences.set(Setting.ANIMATION, AnimationSpeed.NONE));

        assertThat(ask(() -> {
                    fireKey(KeyCode.LEFT, false, true);
                    return Stream.of(".confetti", ".flourish").map(this::find).toList();
                }))
                .containsOnlyNulls();
    }
}
