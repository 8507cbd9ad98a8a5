package dev.tilework.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.coach.level.Corner;
import dev.tilework.coach.level.Home;
import dev.tilework.coach.review.Habit;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RuleTest {
    @ParameterizedTest
    @CsvSource({
        "KEEP_CORNER,      0 0 0 0/0 0 0 0/2 2 0 0/128 32 8 0,     UP RIGHT",
        "KEEP_CORNER,      0 0 0 0/0 0 0 0/2 4 2 0/128 32 8 0,     ''",
        "THREE_DIRECTIONS, 0 0 0 0/0 0 0 0/2 2 0 0/128 32 8 0,     UP",
        "THREE_DIRECTIONS, 0 0 0 0/0 0 0 0/2 4 2 4/128 32 8 2,     ''",
        "FULL_ROW,         0 0 0 0/0 0 0 0/0 2 0 4/128 32 8 0,     UP LEFT RIGHT",
        "FULL_ROW,         0 0 0 0/0 0 0 0/0 2 0 4/128 32 32 0,    UP RIGHT",
        "CHAIN_IN_ORDER,   0 0 0 0/0 0 0 2/0 2 0 64/1024 512 256 128, UP LEFT",
        "KEEP_ROOM,        0 0 0 2/2 4 8 16/2 8 16 32/512 256 128 64, LEFT",
        "KEEP_ROOM,        0 0 0 0/2 4 8 16/2 8 16 32/512 256 128 64, ''"
    })
    void aMoveBreaksARuleOnlyWhereASoundOneWouldKeepIt(Habit habit, String drawing, String breaking) {
        Board board = Board.parse(drawing);
        Rule rule = new Rule(habit, Mirror.DRAWN);

        assertThat(Arrays.stream(Direction.values())
                        .filter(move -> board.move(move).moved() && !rule.allows(board, move))
                        .map(Direction::name)
                        .collect(Collectors.joining(" ")))
                .isEqualTo(breaking);
    }

    @Test
    void onlyATightBoardAsksForAPause() {
        Rule rule = new Rule(Habit.SLOW_DOWN, Mirror.DRAWN);
        Board tight = Board.parse("0 0 4 2/2 4 8 8/4 8 16 32/512 256 128 64");

        assertThat(rule.breach(tight, Direction.LEFT, 1999)).isPresent();
        assertThat(rule.breach(tight, Direction.LEFT, 2000)).isEmpty();
        assertThat(rule.breach(Board.parse("0 0 0 2/2 4 8 8/4 8 16 32/512 256 128 64"), Direction.LEFT, 0))
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void everyHabitsDrillStartsInThePlayersCornerWithAChoiceOfMoves(Habit habit) {
        for (Stage stage : Stage.values()) {
            for (Corner corner : Corner.values()) {
                Board start = new Training(habit, stage.tile())
                        .start(corner, stage.tile())
                        .board();

                assertThat(start.valueAt(corner.cell(start.size())))
                        .isEqualTo(start.topTile())
                        .isEqualTo(stage.tile() / 2);
                assertThat(new Rule(habit, new Home(corner, false)).soundMoves(start))
                        .hasSizeGreaterThan(1);
            }
        }
    }
}
