package dev.tilework.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.coach.level.Corner;
import dev.tilework.coach.level.Home;
import dev.tilework.twenty48.Tile;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DrillTest {
    private final Home home = new Home(Corner.TOP_RIGHT, true);

    @ParameterizedTest
    @EnumSource
    void startsVaryAndLeaveAChoiceOfMovesThatKeepTheFormation(Drill drill) {
        Aim.Endgame aim = Aim.Endgame.on(drill.formation(home).board(), drill.goal());
        List<Setup> starts = LongStream.range(0, 100)
                .mapToObj(seed -> drill.start(home, seed))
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
        long chain = drill.formation(home).board().tiles().stream()
                .mapToLong(Tile::value)
                .sum();

        assertThat(drill.name()).endsWith("_" + (chain + drill.goal()));
    }

    @Test
    void anUprightChainRunsAlongAColumn() {
        assertThat(Drill.TO_2048.formation(home).board()).isEqualTo(Games.board("""
                        . .  . 1024
                        . .  .  512
                        . . 32  256
                        . . 64  128
                        """));
    }
}
