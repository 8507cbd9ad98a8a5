package dev.tilework.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.twenty48.Tile;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DrillTest {
    private final Habit habit = new Habit(Corner.TOP_RIGHT, true);

    @ParameterizedTest
    @EnumSource
    void startsVaryAndLeaveAChoiceOfMovesThatKeepTheFormation(Drill drill) {
        Aim.Endgame aim = Aim.Endgame.on(drill.formation(habit).board(), drill.goal());
        List<Setup> starts = LongStream.range(0, 100)
                .mapToObj(seed -> drill.start(habit, seed))
                .toList();

        assertThat(Set.copyOf(starts)).hasSizeGreaterThan(80);
        assertThat(starts).allSatisfy(start -> {
            assertThat(aim.endingAt(start.start(0))).isEmpty();
            assertThat(aim.safeMoves(start.board())).hasSizeGreaterThan(1);
        });
    }

    @ParameterizedTest
    @EnumSource
    void theChainAddsUpToTheTileThatItIsNamedFor(Drill drill) {
        long chain = drill.formation(habit).board().tiles().stream()
                .mapToLong(Tile::value)
                .sum();

        assertThat(drill.name()).endsWith("_" + (chain + drill.goal()));
    }
}
