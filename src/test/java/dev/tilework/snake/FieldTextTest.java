package dev.tilework.snake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FieldTextTest {
    @Test
    void readsWallsSnakesAndFood() {
        FieldPlan plan = FieldText.parse("""
                foods 7
                #..<o
                o>.*.
                """);

        assertThat(plan.size()).isEqualTo(new Size(2, 5));
        assertThat(plan.walls()).containsExactly(new Cell(0, 0));
        assertThat(plan.firstFood()).contains(new Cell(1, 3));
        assertThat(plan.foodsToClear()).hasValue(7);
        assertThat(plan.snakes())
                .containsExactly(
                        new Snake(List.of(new Cell(1, 1), new Cell(1, 0)), Direction.RIGHT),
                        new Snake(List.of(new Cell(0, 3), new Cell(0, 4)), Direction.LEFT));
    }

    @ParameterizedTest
    @ValueSource(strings = {"..", ".x."})
    void aRowOfTheWrongLengthOrSignsIsQuoted(String row) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FieldText.parse("o>.\n" + row))
                .withMessageContaining("'" + row + "'");
    }
}
