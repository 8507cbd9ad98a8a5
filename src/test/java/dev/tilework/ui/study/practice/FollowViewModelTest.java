package dev.tilework.ui.study.practice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.format.picture.Pictures;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.learn.Setup;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.shell.navigation.Route;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FollowViewModelTest extends WithoutWindow {
    private static final String START = "2 2 0 0/0 0 0 0/0 0 0 0/16 8 4 0";

    private FollowViewModel model;

    @BeforeEach
    void follow() {
        open(Games.played(1, 10));
        model = go(new Route.Follow(new Setup(Rules.CLASSIC, Board.parse(START))), FollowViewModel.class);
        settle();
    }

    @Test
    void aKeyAndAClickBringTheNextAdvice() {
        assertThat(model.answer().getValue().marks()).isNotEmpty();

        model.play().steer(Direction.LEFT);
        assertThat(model.answer().getValue().marks()).isEmpty();
        model.play().place(new Tile(new Cell(1, 3), 2));
        settle();

        assertThat(board()).hasToString("4 0 0 0/0 0 0 2/0 0 0 0/16 8 4 0");
        assertThat(model.answer().getValue().marks()).isNotEmpty();
    }

    @Test
    void theInstructionsGiveWayToTheCoachsReason() {
        assertThat(model.answer().getValue().words()).contains("click where the new tile came");

        model.play().steer(Direction.LEFT);
        model.play().place(new Tile(new Cell(1, 3), 2));
        settle();

        assertThat(model.answer().getValue().words()).isNotEmpty().doesNotContain("click");
    }

    @Test
    void screenshotsOfTheNextMovesAreTakenAsMovesAndCanBeUndone() {
        model.play().steer(Direction.LEFT);
        paste(Pictures.of("4 0 0 0/0 0 0 4/0 0 0 0/16 8 4 0"));
        paste(Pictures.of("0 0 2 0/0 0 0 0/4 0 0 0/16 8 4 4"));

        assertThat(page()).isInstanceOf(Route.Follow.class);
        assertThat(model.answer().getValue().marks()).isNotEmpty();
        model.play().undo();
        assertThat(board()).hasToString("4 0 0 0/0 0 0 4/0 0 0 0/16 8 4 0");
        model.play().undo();
        assertThat(board()).hasToString(START);
        assertThat(model.canUndo().getValue()).isFalse();
    }

    @Test
    void aScreenshotFromManyMovesLaterIsTakenAsItIs() {
        paste(Pictures.of("0 0 0 0/2 0 0 0/4 2 0 0/64 32 4 2"));
        assertThat(board()).hasToString("0 0 0 0/2 0 0 0/4 2 0 0/64 32 4 2");

        model.play().undo();

        assertThat(board()).hasToString(START);
    }

    @Test
    void aScreenshotWithADoubtIsCheckedFirst() {
        paste(Pictures.withStickerOn("4 0 0 0/0 0 0 4/0 0 0 0/16 8 4 0", new Cell(3, 0)));

        assertThat(page()).isInstanceOf(Route.Screenshot.class);
        assertThat(board()).hasToString(START);
    }

    private void paste(byte[] picture) {
        desktop.screenshot = picture;
        shared.importer().paste();
        settle();
    }

    private Board board() {
        return model.play().sandbox().board().get().board();
    }
}
