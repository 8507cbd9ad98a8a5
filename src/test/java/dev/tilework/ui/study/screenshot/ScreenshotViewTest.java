package dev.tilework.ui.study.screenshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.format.picture.Bitmap;
import dev.tilework.format.picture.PictureReader;
import dev.tilework.format.picture.Pictures;
import dev.tilework.format.picture.Reading;
import dev.tilework.learn.Setup;
import dev.tilework.problem.Refusal;
import dev.tilework.settings.Setting;
import dev.tilework.settings.Theme;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.InWindow;
import dev.tilework.ui.shell.navigation.Route;
import java.util.Arrays;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ScreenshotViewTest extends InWindow {
    @Test
    void aScreenshotIsPastedCorrectedAndFollowed() {
        open(Games.played(1, 20));
        desktop.screenshot = Pictures.of("2 2 0/0 0 0/0 4 8");
        shortcut(KeyCode.V);
        await(() -> page() instanceof Route.Screenshot);

        click("#board");
        click(".swatch.tile-64");
        assertThat(boardOnScreen()).hasToString("2 2 0/0 64 0/0 4 8");
        press(KeyCode.RIGHT, KeyCode.DIGIT3);
        assertThat(boardOnScreen()).hasToString("2 2 0/0 64 32/0 4 8");

        click("#follow");
        press(KeyCode.LEFT, KeyCode.DIGIT4);
        assertThat(boardOnScreen()).hasToString("4 4 0/64 32 0/4 8 0");
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "SYSTEM")
    void theGamesOwnWindowIsReadInEveryTheme(Theme theme) throws Refusal {
        Board board = Board.parse("2 0 4 8/128 64 32 16/256 512 1024 0/131072 8192 4096 2048");
        open(Games.played(1, 0));
        act(() -> shared.preferences.set(Setting.THEME, theme));
        go(new Route.Practice(new Setup(Rules.CLASSIC, board)));
        layOut();
        WritableImage window = ask(() -> stage.getScene().snapshot(null));

        Reading reading = PictureReader.read(Bitmap.of(
                (int) window.getWidth(),
                (int) window.getHeight(),
                (y, row) -> Arrays.setAll(row, x -> window.getPixelReader().getArgb(x, y))));

        assertThat(reading.board()).isEqualTo(board);
        assertThat(reading.doubts()).isEmpty();
    }

    private void press(KeyCode... keys) {
        Arrays.stream(keys).forEach(key -> act(() -> fireKey(key, false, true)));
    }
}
