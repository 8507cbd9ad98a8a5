package dev.tilework.ui.kit.board;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.grid.Cell;
import dev.tilework.ui.InWindow;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BoardViewTest extends InWindow {
    @BeforeEach
    void play() {
        open(Games.from("8 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0"));
        boardOnScreen();
    }

    @Test
    void aTileIsSeenBetweenItsCellsOnTheWayAcross() {
        Node tile = ask(() -> find(".tile-8"));
        double from = ask(tile::getTranslateX);

        List<Double> places = new CopyOnWriteArrayList<>();
        act(() -> tile.translateXProperty().subscribe(x -> places.add(x.doubleValue())));

        // On a busy machine one slide may pass without a frame, so the tile goes to and fro until it is seen.
        for (int slide = 0; slide < 20 && Set.copyOf(places).size() <= 2; slide++) {
            shortcut(KeyCode.Z);
            boardOnScreen();
            act(() -> fireKey(KeyCode.RIGHT, false, true));
            assertThat(boardOnScreen().valueAt(new Cell(0, 3))).isEqualTo(8);
        }

        double to = ask(() -> find(".tile-8").getTranslateX());
        assertThat(places).anySatisfy(x -> assertThat(x).isStrictlyBetween(from, to));
    }

    @Test
    void knowsTheCellUnderAPoint() {
        BoardView board = (BoardView) ask(() -> find("#board"));
        Bounds first = ask(() -> find(".tile-8").getBoundsInParent());

        assertThat(ask(() -> board.cellAt(first.getCenterX(), first.getCenterY())))
                .contains(new Cell(0, 0));
        assertThat(ask(() -> board.cellAt(first.getMaxX() + first.getWidth() / 2, first.getCenterY())))
                .contains(new Cell(0, 1));
        assertThat(ask(() -> board.cellAt(-20, first.getCenterY()))).isEmpty();
    }
}
