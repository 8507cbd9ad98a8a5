package dev.tilework.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.coach.Coach;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.level.Corner;
import dev.tilework.coach.level.Home;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestInstance.Lifecycle;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@TestInstance(Lifecycle.PER_CLASS)
class PositionsTest {
    private final Coach coach = Coach.withoutCache();

    @ParameterizedTest
    @EnumSource(Stage.class)
    void aSetHasTenRealChoicesThatTheCoachConfirms(Stage stage) {
        Corner corner = Corner.values()[stage.ordinal() % Corner.values().length];
        List<Positions.Position> dealt = new Positions(coach, stage, corner).deal(1);

        assertThat(dealt).extracting(Positions.Position::setup).hasSize(10).doesNotHaveDuplicates();
        assertThat(dealt.stream().map(Positions.Position::best).distinct()).hasSizeGreaterThan(1);
        assertThat(dealt).allSatisfy(position -> {
            Board board = position.setup().board();
            Advice advice = coach.hint(board, Rules.CLASSIC, stage.level(), new Home(corner, false), Budget.nodes(0));
            assertThat(board.topTile()).isLessThan(stage.tile());
            assertThat(Puzzle.legalMoves(board))
                    .hasSizeGreaterThan(2)
                    .hasSize(position.right().size() + position.wrong().size());
            assertThat(position.right())
                    .contains(advice.best().orElseThrow())
                    .noneMatch(move -> advice.grade(move).orElseThrow().isError());
            assertThat(position.wrong())
                    .isNotEmpty()
                    .allMatch(move -> advice.grade(move).orElseThrow().isError());
        });
    }

    @Test
    void anotherSeedGivesOtherPositions() {
        Positions positions = new Positions(coach, Stage.DIRECTIONS, Corner.BOTTOM_LEFT);

        assertThat(Stream.of(1, 2)
                        .flatMap(seed -> positions.deal(seed).stream())
                        .map(Positions.Position::setup))
                .doesNotHaveDuplicates();
    }
}
