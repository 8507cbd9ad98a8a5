package dev.tilework.snake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class MazesTest {
    private static final String MAZES = "dev.tilework.snake.Mazes#ALL";

    /** Without any one cell the rest must still hang together: a dead end, or a room with one door, would not. */
    @ParameterizedTest
    @FieldSource(MAZES)
    void everyFreeCellCanBeReachedAndLeftByAnotherWay(SnakeOptions maze) {
        SnakeGame game = SnakeGame.start(maze, 1);
        List<Cell> open = IntStream.range(0, game.size().cells())
                .mapToObj(game.size()::cellAt)
                .filter(game.plan()::isOpen)
                .toList();

        for (Cell blocked : open) {
            Cell from = blocked.equals(game.head()) ? game.snake().tail() : game.head();
            assertThat(reachable(game, from, blocked).size())
                    .as("cells within reach when %s is taken", blocked)
                    .isEqualTo(open.size() - 1);
        }
    }

    @ParameterizedTest
    @FieldSource(MAZES)
    void itsNumberOfFoodsClearsAMaze(SnakeOptions maze) {
        SnakeGame end = Snakes.cleared(maze);

        assertThat(end.status()).isEqualTo(SnakeGame.Status.WON);
        assertThat(end.plan().foodsToClear()).hasValue(end.eaten());
    }

    @ParameterizedTest
    @FieldSource(MAZES)
    void theFirstFoodLiesStraightAhead(SnakeOptions maze) {
        SnakeGame game = SnakeGame.start(maze, 1);
        for (int step = 0; step < 8; step++) {
            game = game.step(game.heading());
        }

        assertThat(game.eaten()).isPositive();
    }

    @Test
    void aWallInsideTheFieldEndsTheGame() {
        SnakeGame game = SnakeGame.start(Mazes.ALL.get(0), 1);
        while (!game.over()) {
            game = game.step(Direction.UP);
        }

        assertThat(game.hitWall()).isTrue();
        assertThat(game.plan().walls()).contains(game.head().next(Direction.UP));
    }

    @Test
    void everyFieldWithANumberOfFoodsIsAMaze() {
        assertThat(Arrays.stream(SnakeOptions.Field.values())
                        .filter(field -> field.plan().foodsToClear().isPresent()))
                .containsExactlyElementsOf(
                        Mazes.ALL.stream().map(SnakeOptions::field).toList());
    }

    @Test
    void clearingAMazeOpensTheNextAndNoOther() {
        SnakeOptions first = Mazes.ALL.get(0);
        SnakeOptions second = Mazes.ALL.get(1);
        Map<SnakeOptions, Long> bests = Map.of(
                first,
                Snakes.cleared(first).score(),
                second,
                Snakes.cleared(second).score() - 5);
        Mazes progress = new Mazes(maze -> bests.getOrDefault(maze, 0L));

        assertThat(Mazes.ALL).filteredOn(progress::isOpen).containsExactly(first, second);
        assertThat(progress.cleared()).isEqualTo(1);
        assertThat(Mazes.after(first)).contains(second);
        assertThat(Mazes.after(Mazes.ALL.get(Mazes.ALL.size() - 1))).isEmpty();
        assertThat(Mazes.after(SnakeOptions.BRISK)).isEmpty();
    }

    private static Set<Cell> reachable(SnakeGame game, Cell from, Cell blocked) {
        Set<Cell> seen = new HashSet<>(Set.of(from));
        for (Queue<Cell> edge = new ArrayDeque<>(seen); !edge.isEmpty(); edge.remove()) {
            for (Direction way : Direction.values()) {
                Cell next = game.neighbour(edge.element(), way);
                if (game.plan().isOpen(next) && !next.equals(blocked) && seen.add(next)) {
                    edge.add(next);
                }
            }
        }
        return seen;
    }
}
