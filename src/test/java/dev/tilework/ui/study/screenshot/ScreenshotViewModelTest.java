package dev.tilework.ui.study.screenshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.format.picture.Pictures;
import dev.tilework.grid.Cell;
import dev.tilework.learn.Setup;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScreenshotViewModelTest extends WithoutWindow {
    private static final String BOARD = "2 0 0 4/8 4 2 0/16 64 32 8/1024 256 128 32";

    @BeforeEach
    void playALittle() {
        open(Games.played(1, 10));
    }

    @Test
    void aPastedScreenshotLeadsToThePracticeBoardAndLeavesTheGameAlone() {
        ScreenshotViewModel model = paste(Pictures.of(BOARD));
        assertThat(model.answer().getValue().headline()).isEqualTo("Every tile is clear");

        model.showBestMove();

        assertThat(page()).isEqualTo(new Route.Practice(new Setup(Rules.CLASSIC, Board.parse(BOARD))));
        assertThat(record().game().moves()).isEqualTo(10);
        assertThat(record().assisted()).isFalse();
    }

    @Test
    void aDoubtIsRingedAndOnePickCorrectsIt() {
        ScreenshotViewModel model = paste(Pictures.withStickerOn(BOARD, new Cell(3, 1)));
        assertThat(model.answer().getValue().headline()).isEqualTo("One tile is unclear");
        assertThat(model.answer().getValue().ringed()).containsExactly(new Cell(3, 1));

        model.correct(512);
        model.follow();

        assertThat(model.answer().getValue().ringed()).isEmpty();
        assertThat(page())
                .isEqualTo(new Route.Follow(new Setup(Rules.CLASSIC, Board.parse(BOARD.replace("256", "512")))));
    }

    @Test
    void aFinishedGameHasNoBestMove() {
        ScreenshotViewModel model = paste(Pictures.of("2 4 8/4 8 2/2 4 8"));

        model.showBestMove();

        assertThat(page()).isInstanceOf(Route.Screenshot.class);
        assertThat(model.answer().getValue().headline()).isEqualTo("No moves left");
    }

    @Test
    void aSmallerBoardReplacesALargerOneThatWasBeingCorrected() {
        paste(Pictures.of(BOARD)).choose(new Cell(3, 3));

        ScreenshotViewModel model = paste(Pictures.of("2 0 0/0 4 0/0 0 8"));

        assertThat(model.board().getValue()).hasToString("2 0 0/0 4 0/0 0 8");
        assertThat(model.chosen().getValue()).isEmpty();
    }

    @Test
    void aPictureInAFileIsCheckedToo(@TempDir Path elsewhere) throws IOException {
        shared.importer().open(Files.write(elsewhere.resolve("shot.png"), Pictures.of(BOARD)));
        settle();

        assertThat(model(ScreenshotViewModel.class).board().getValue()).hasToString(BOARD);
    }

    @Test
    void aPictureWithoutABoardIsRefusedAndChangesNothing() {
        desktop.screenshot = Pictures.withoutABoard();
        shared.importer().paste();
        settle();

        assertThat(question()).contains("No whole 2048 board");
        assertThat(page()).isEqualTo(Page.PLAY);
    }

    private ScreenshotViewModel paste(byte[] picture) {
        desktop.screenshot = picture;
        shared.importer().paste();
        settle();
        return model(ScreenshotViewModel.class);
    }
}
