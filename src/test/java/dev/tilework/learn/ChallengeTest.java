package dev.tilework.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ChallengeTest {
    private final Game start =
            Game.from(Rules.CLASSIC, Board.parse("0 0 0 0/0 2 2 0/0 0 32 64/1024 512 256 128"), 0, 0);
    private final RatedMove breaking = new RatedMove(Direction.LEFT, 0.9, new Outlook.EstimatedChance(0.9, 2048));

    @Test
    void theBestExactChanceComesBeforeABetterEstimate() {
        Advice advice = advice(
                new RatedMove(Direction.DOWN, 0.5, new Outlook.ExactChance(0.5, 32, 2048)),
                new RatedMove(Direction.RIGHT, 0.8, new Outlook.ExactChance(0.8, 32, 2048)),
                breaking);

        assertThat(Challenge.of(start, advice)).contains(new Challenge(Aim.Endgame.on(start.board(), 32), 0.8));
    }

    @Test
    void anEstimateIsNeverCalledExact() {
        assertThat(Challenge.of(start, advice(breaking)).map(Challenge::isExact))
                .contains(false);
    }

    @Test
    void whereTheCoachIsUnsureThereIsNoChallenge() {
        assertThat(Challenge.of(start, advice(new RatedMove(Direction.UP, 3, new Outlook.Unsure()))))
                .isEmpty();
    }

    private static Advice advice(RatedMove... moves) {
        return new Advice(List.of(moves), Advice.Unit.CHANCE, Map.of());
    }
}
