package dev.tilework.coach.exact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChainTest {
    @Test
    void offersTheGoalsThatLeaveFewCellsFreeLargestFirst() {
        assertThat(goalsOf("16384 8192 4096 2048/128 256 512 1024/64 32 0 0/0 0 2 0"))
                .containsExactly(512L, 256L, 128L, 64L);
    }

    @Test
    void aTileAwayFromTheChainOrAboutToMergeIsNoGoal() {
        assertThat(goalsOf("16384 8192 4096 2048/256 4 512 1024/2 0 0 0/0 0 2 0"))
                .containsExactly(512L);
        assertThat(goalsOf("16384 8192 4096 2048/256 256 512 1024/2 0 0 0/0 0 2 0"))
                .containsExactly(512L);
        assertThat(goalsOf("512 256 128 64/4 8 16 32/2 0 0 0/0 0 2 0")).isEmpty();
    }

    @Test
    void aSmallGoalCountsOnlyIfTheWholeChainThenFolds() {
        assertThat(goalsOf("16384 8192 4096 1024/64 128 256 512/2 0 0 0/0 0 2 0"))
                .containsExactly(256L, 128L);
        assertThat(goalsOf("8192 4096 2048 1024/64 128 256 512/2 0 0 0/0 0 2 0"))
                .containsExactly(256L, 128L, 64L);
    }

    @Test
    void foldingStopsWhereTheChainHasAGapOrABreak() {
        assertThat(Chain.completes(Board.parse("16384 8192 4096 2048/128 256 512 1024/0 0 0 0/0 0 2 0"), 128))
                .isEqualTo(32_768);
        assertThat(Chain.completes(Board.parse("16384 8192 4096 1024/64 128 256 512/0 0 0 0/0 0 2 0"), 64))
                .isEqualTo(2048);
        assertThat(Chain.completes(Board.parse("16384 2048 4096 8192/128 256 512 1024/0 0 0 0/0 0 2 0"), 128))
                .isEqualTo(16_384);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "16384 8192 4096 2048/1024 512 0 0/0 0 0 0/0 0 2 0",
                "16384 8192 4096 0/2048 1024 512 0/0 0 0 0/0 0 2 0",
                "16384 2048 1024 0/8192 4096 512 0/0 0 0 0/0 0 2 0",
                "16384 8192 1024 0/4096 2048 512 0/0 0 0 0/0 0 2 0"
            })
    void theRowFromTheCornerAndTheBlocksFoldWhole(String board) {
        assertThat(Chain.completes(Board.parse(board), 512)).isEqualTo(32_768);
    }

    private static List<Long> goalsOf(String board) {
        return ExactPosition.all(Board.parse(board), Rules.CLASSIC).stream()
                .map(ExactPosition::goal)
                .toList();
    }
}
