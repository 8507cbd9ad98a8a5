package dev.tilework.coach.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.coach.board.Directions;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Tile;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HomeTest {
    private static final Optional<Corner> CHOSEN = Optional.of(Corner.BOTTOM_LEFT);

    @Test
    void theCornerThatHoldsTheLargestTileComesBeforeTheChosenOne() {
        assertThat(Home.of(Board.parse("0 4 16 128/0 0 0 2/0 0 0 0/0 0 0 0"), CHOSEN))
                .isEqualTo(new Home(Corner.TOP_RIGHT, false));
        assertThat(Home.of(Board.parse("0 0 2 128/0 0 0 64/0 0 0 8/0 0 0 0"), CHOSEN))
                .isEqualTo(new Home(Corner.TOP_RIGHT, true));
    }

    @Test
    void aSmallTileInACornerOverrulesNoChoice() {
        assertThat(Home.of(Board.parse("0 0 0 8/0 0 0 2/0 0 0 0/0 0 0 0"), CHOSEN)
                        .corner())
                .isEqualTo(Corner.BOTTOM_LEFT);
    }

    @Test
    void withTheLargestTileElsewhereItIsTheChosenCornerOrElseTheHeaviest() {
        Board adrift = Board.parse("0 16 128 2/0 0 4 2/0 0 0 0/0 0 0 0");
        assertThat(Home.of(adrift, CHOSEN).corner()).isEqualTo(Corner.BOTTOM_LEFT);
        assertThat(Home.of(adrift, Optional.empty()).corner()).isEqualTo(Corner.TOP_RIGHT);
    }

    @ParameterizedTest
    @EnumSource(Corner.class)
    void everyHomeIsLaidAlongTheTopRowFromTheLeft(Corner corner) {
        for (Home home : List.of(new Home(corner, false), new Home(corner, true))) {
            Board board = Board.empty(Games.FOUR);
            long tile = 16;
            for (Cell cell : home.line(Games.FOUR)) {
                board = board.with(new Tile(cell, tile));
                tile /= 2;
            }
            assertThat(home.packed(board)).isEqualTo(0x1234);
            assertThat(home.way(home.shunned())).isEqualTo(Directions.way(Direction.DOWN));
        }
    }
}
