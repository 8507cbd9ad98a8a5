package dev.tilework.ui.study.board;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.learn.Setup;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import dev.tilework.twenty48.Turn;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SandboxTest {
    private final Sandbox sandbox = new Sandbox(new AtomicLong()::incrementAndGet);

    @BeforeEach
    void setUp() {
        sandbox.start(new Setup(Rules.CLASSIC, Board.parse("2 2 0 0/0 0 0 0/0 0 0 0/4 0 0 0"), 100));
    }

    @Test
    void everyRestartHasTheSamePositionAndFreshTiles() {
        Setup start = Setup.of(sandbox.game());
        Set<Tile> newTiles = new HashSet<>();
        for (int attempt = 0; attempt < 20; attempt++) {
            newTiles.add(sandbox.move(Direction.LEFT).orElseThrow().newTile());
            sandbox.restart();
            assertThat(Setup.of(sandbox.game())).isEqualTo(start);
        }
        assertThat(newTiles).hasSizeGreaterThan(5);
    }

    @Test
    void aSlideWaitsForATileOnAnEmptyCell() {
        sandbox.slide(Direction.LEFT);
        assertThat(shown()).hasToString("4 0 0 0/0 0 0 0/0 0 0 0/4 0 0 0");
        assertThat(sandbox.place(new Tile(new Cell(0, 0), 2))).isEmpty();

        assertThat(sandbox.place(new Tile(new Cell(0, 1), 4))).isPresent();
        assertThat(shown()).isEqualTo(sandbox.game().board()).hasToString("4 4 0 0/0 0 0 0/0 0 0 0/4 0 0 0");
        assertThat(sandbox.game().score()).isEqualTo(104);
        assertThat(sandbox.place(new Tile(new Cell(2, 2), 2))).isEmpty();
    }

    @Test
    void undoTakesBackAnUnfinishedMoveAndNoMore() {
        Board afterFirst = sandbox.move(Direction.RIGHT).orElseThrow().after().board();
        sandbox.slide(Direction.LEFT);
        sandbox.undo();

        assertThat(sandbox.awaitsTile()).isFalse();
        assertThat(shown()).isEqualTo(afterFirst);
    }

    @Test
    void redoBringsBackThePlacedTile() {
        sandbox.slide(Direction.LEFT);
        Turn placed = sandbox.place(new Tile(new Cell(2, 2), 4)).orElseThrow();
        sandbox.undo();

        assertThat(sandbox.redo()).contains(placed);
        assertThat(sandbox.canRedo()).isFalse();
    }

    private Board shown() {
        return sandbox.board().get().board();
    }
}
