package dev.tilework.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HabitTest {
    static Stream<Habit> habits() {
        return Arrays.stream(Corner.values())
                .flatMap(corner -> Stream.of(new Habit(corner, false), new Habit(corner, true)));
    }

    @ParameterizedTest
    @MethodSource("habits")
    void aFormationThatIsLaidOutByAHabitShowsThatHabit(Habit habit) {
        assertThat(Habit.seenIn(List.of(gameOn(Drill.TO_2048.formation(habit).board()))))
                .contains(habit);
    }

    @Test
    void anUprightChainRunsAlongAColumn() {
        assertThat(Drill.TO_2048.formation(new Habit(Corner.TOP_RIGHT, true)).board())
                .isEqualTo(Games.board("""
                . .  . 1024
                . .  .  512
                . . 32  256
                . . 64  128
                """));
    }

    @Test
    void mostGamesDecide() {
        History left = gameOn(Board.parse("128 64/0 2"));
        History right = gameOn(Board.parse("64 128/0 2"));

        assertThat(Habit.seenIn(List.of(left, right, right))).contains(new Habit(Corner.TOP_RIGHT, false));
    }

    @Test
    void smallTilesAndTilesOutOfTheCornersShowNothing() {
        assertThat(Habit.seenIn(List.of(gameOn(Board.parse("8 0/0 2")), gameOn(Board.parse("64 512 0/0 2 0")))))
                .isEmpty();
    }

    private static History gameOn(Board board) {
        return History.of(Game.from(Rules.CLASSIC, board, 0, 0));
    }
}
