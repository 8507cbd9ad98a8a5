package dev.tilework.snake;

import static dev.tilework.grid.Direction.DOWN;
import static dev.tilework.grid.Direction.LEFT;
import static dev.tilework.grid.Direction.RIGHT;
import static dev.tilework.grid.Direction.UP;
import static dev.tilework.snake.Player.ARROWS;
import static dev.tilework.snake.Player.LETTERS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.grid.Cell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DuelTest {
    @Test
    void bothStartAlikeWithTheFoodBetweenThem() {
        Duel start = Duel.start(Duel.field(), 1);
        Cell food = start.food().orElseThrow();

        assertThat(start.plan().size().indexOf(food))
                .isEqualTo(start.plan().size().cells() / 2);
        assertThat(start.snake(LETTERS).body())
                .map(cell -> new Cell(2 * food.row() - cell.row(), 2 * food.column() - cell.column()))
                .isEqualTo(start.snake(ARROWS).body());
    }

    @ParameterizedTest
    @ValueSource(strings = {"oo>.<oo", "oo><oo", "oooo>*<o"})
    void aHeadOnCrashIsADraw(String field) {
        Duel end = on(field).step(RIGHT, LEFT);

        assertThat(end.crashed()).containsExactlyInAnyOrder(LETTERS, ARROWS);
        assertThat(end.winner()).isEmpty();
    }

    @Test
    void runningIntoTheRivalsSideLoses() {
        Duel end = on("""
                ooo>..
                ..<ooo
                """).step(DOWN, LEFT);

        assertThat(end.winner()).contains(ARROWS);
        assertThat(end.step(RIGHT, LEFT)).isEqualTo(end);
    }

    @Test
    void aHeadMayFollowTheRivalsTailUnlessTheRivalGrows() {
        assertThat(on("ooo>\n.<oo").step(DOWN, LEFT).over()).isFalse();
        assertThat(on("ooo>\n*<oo").step(DOWN, LEFT).winner()).contains(ARROWS);
    }

    @Test
    void aWallLosesAndTwoWallsAtOnceDraw() {
        Duel start = on("oo>.\n.<oo");

        assertThat(start.step(RIGHT, DOWN).winner()).contains(LETTERS);
        assertThat(start.step(UP, DOWN).crashed()).hasSize(2);
    }

    @Test
    void theEaterGrowsAndTheNextFoodLandsOnNeitherSnake() {
        for (long seed = 0; seed < 100; seed++) {
            Duel fed = Duel.start(FieldText.parse("oo>*.\n..<oo"), seed).step(RIGHT, LEFT);

            assertThat(fed.snakes()).map(Snake::length).containsExactly(4, 3);
            assertThat(fed.food().orElseThrow()).isIn(new Cell(0, 4), new Cell(1, 0), new Cell(1, 4));
        }
    }

    private static Duel on(String field) {
        return Duel.start(FieldText.parse(field), 1);
    }
}
