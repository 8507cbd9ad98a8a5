package dev.tilework.ui.game.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.grid.Direction;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Origin;
import dev.tilework.settings.Setting;
import dev.tilework.settings.Toggle;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.WithoutWindow;
import org.junit.jupiter.api.Test;

class SplitsTest extends WithoutWindow {
    @Test
    void eachTileIsTimedInTenthsAgainstTheGameThatWentFurthestFastest() {
        open(run("16 16 32 0", 2000, 5000));
        open(run("16 16 32 0", 1500, 6000));
        open(run("16 16 8 0", 100));
        open(run("16 16 32 0", 1240, 6900));
        Splits splits = model(PlayModels.class).splits();
        assertThat(splits.rows().getValue()).isEmpty();

        shared.preferences.set(Setting.SPLITS, Toggle.ON);
        settle();

        assertThat(splits.rows().getValue())
                .containsExactly(
                        new Splits.Row(32, "0:01.2", "−0.8", true), new Splits.Row(64, "0:08.1", "+1.1", false));
    }

    private static GameRecord run(String topRow, int... millis) {
        Game start = Game.from(Rules.CLASSIC, Board.parse(topRow + "/0 0 0 0/0 0 0 0/0 0 0 0"), 0, 1);
        GameRecord record = GameRecord.begin(start, Origin.Undated.FRESH, Games.NOON);
        for (int time : millis) {
            record = record.then(Games.move(record, Direction.LEFT, time));
        }
        return record;
    }
}
