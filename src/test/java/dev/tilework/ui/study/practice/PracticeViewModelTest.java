package dev.tilework.ui.study.practice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.coach.Goal;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.history.GameRecord;
import dev.tilework.learn.Setup;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.kit.answer.MoveMark;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PracticeViewModelTest extends WithoutWindow {
    /** Small enough to be solved at once. */
    private static final Board SMALL = Games.board("""
            32 16 2
             8  . 2
            """);

    private PracticeViewModel model;

    @BeforeEach
    void openPage() {
        open(Games.played(1, 20));
        model = go(new Route.Practice(Optional.empty()), PracticeViewModel.class);
    }

    @Test
    void byItselfItOpensOnAPositionToPlayAndNextTimeOnTheLastOne() {
        settle();
        assertThat(shown().canMove()).isTrue();

        practise(SMALL);
        open();
        model = go(new Route.Practice(Optional.empty()), PracticeViewModel.class);
        settle();
        assertThat(shown()).isEqualTo(SMALL);
    }

    @Test
    void aRequestIsNotOverwrittenByTheLastPositionComingLate() {
        practise(SMALL);

        assertThat(page()).isInstanceOf(Route.Practice.class);
        assertThat(shown()).isEqualTo(SMALL);
    }

    @Test
    void hiddenChancesGiveNothingAwayUntilTheMoveIsMade() {
        practise(SMALL);
        Direction best = arrow().orElseThrow();
        assertThat(said().caption()).endsWith("exact");
        String figure = said().marks().get(0).lines().get(0);

        model.play().toggleChances();
        assertThat(arrow()).isEmpty();
        assertThat(said().marks()).isEmpty();

        model.steer(best);
        settle();
        assertThat(said().headline()).endsWith(": Best");
        assertThat(said().caption()).contains(figure);
        assertThat(arrow()).isEmpty();
    }

    @Test
    void perfectPlayIsTalliedAgainstTheExactFigureAndLeavesTheRealGameAlone() {
        GameRecord real = record();
        practise(SMALL);
        for (int attempt = 0; attempt < 3; attempt++) {
            while (arrow().isPresent()) {
                model.steer(arrow().orElseThrow());
                settle();
            }
            model.play().retry();
            settle();
        }

        Scoresheet sheet = model.play().sheet().get();
        assertThat(shown()).isEqualTo(SMALL);
        assertThat(sheet.tally().attempts()).isEqualTo(3);
        assertThat(sheet.form().good()).isPositive().isEqualTo(sheet.form().graded());
        assertThat(model.tally().getValue())
                .extracting(ScoresheetText.Figure::caption)
                .startsWith("YOUR AVERAGE", "PERFECT PLAY");
        assertThat(record()).isEqualTo(real);
        assertThat(store.games().list().games()).hasSize(1);
    }

    @Test
    void newTilesArePlacedByClickOrByKey() {
        practise(Board.parse("2 2 0/0 0 0"));
        model.play().togglePlacing();

        model.steer(Direction.LEFT);
        assertThat(said().headline()).isEqualTo("Place the new tile");
        model.click(new Cell(1, 2), true);
        assertThat(shown()).hasToString("4 0 0/0 0 4");

        model.steer(Direction.LEFT);
        model.steer(Direction.DOWN);
        model.type(8);
        model.type(2);
        assertThat(shown()).hasToString("4 0 0/4 2 0");
        assertThat(model.cursor().getValue()).isEmpty();
        assertThat(model.play().sheet().get().counts()).isFalse();
    }

    @Test
    void undoBringsBackWhatARetryLeft() {
        practise(SMALL);
        model.steer(Direction.LEFT);
        Board reached = shown();
        model.play().retry();
        model.play().retry();
        assertThat(model.buttons().getValue().undo()).isTrue();

        model.undo();
        assertThat(shown()).isEqualTo(reached);
        assertThat(model.play().sheet().get().counts()).isFalse();
    }

    @Test
    void aClickDoesNothingWhileTilesAreDealt() {
        practise(SMALL);
        model.click(new Cell(1, 1), false);

        assertThat(shown()).isEqualTo(SMALL);
    }

    @Test
    void anEditBecomesTheStartButLookingAtTheEditorChangesNothing() {
        practise(SMALL);
        model.steer(Direction.LEFT);
        model.edit();
        model.finishEditing();
        assertThat(model.buttons().getValue().undo()).isTrue();

        model.edit();
        model.editor().change(Setup::cleared);
        assertThat(model.buttons().getValue().playForReal()).isFalse();
        model.type(4);
        model.finishEditing();
        model.steer(Direction.RIGHT);
        model.play().retry();
        assertThat(shown()).hasToString("4 0 0/0 0 0");
    }

    @Test
    void aBoardWithoutAMoveSaysWhatToDo() {
        practise(Board.parse("2 4/4 2"));
        model.playForReal();

        assertThat(said().words()).contains("Edit");
        assertThat(page()).isInstanceOf(Route.Practice.class);
    }

    @Test
    void asARealGameItKeepsItsRulesAndScoreAndIsAssisted() {
        shared.navigator.open(new Route.Practice(new Setup(Rules.MEADOW, SMALL, 20_312)));
        model.playForReal();

        assertThat(page()).isEqualTo(Page.PLAY);
        assertThat(Setup.of(record().game())).isEqualTo(new Setup(Rules.MEADOW, SMALL, 20_312));
        assertThat(record().assisted()).isTrue();
    }

    @Test
    void theCoachRestsWhileThePageIsAwayAndResumesWithIt() {
        shared.navigator.open(new Route.Practice(new Setup(Rules.CLASSIC, SMALL)));
        shared.navigator.open(Page.HELP);
        settle();
        assertThat(arrow()).isEmpty();

        shared.navigator.back();
        settle();
        assertThat(arrow()).isPresent();
        assertThat(model.play().sheet().get().challenge()).isPresent();
    }

    private void practise(Board board) {
        shared.navigator.open(new Route.Practice(new Setup(Rules.CLASSIC, board)));
        settle();
    }

    private Board shown() {
        return model.board().get().board();
    }

    private Answer said() {
        return model.answer().getValue();
    }

    private Optional<Direction> arrow() {
        return said().marks().stream().findFirst().map(MoveMark::direction);
    }

    @Test
    void anExpertChoosesTheGoalAndSeesItsCellsAndTwoDecimals() {
        practise(Board.parse("16384 8192 4096 2048/128 256 512 1024/4 2 2 2/2 2 0 0"));
        model.play().chooseGoal(OptionalLong.of(128));
        settle();

        Goal marked = model.goals().getValue().marked().orElseThrow();
        assertThat(marked.held()).hasSize(8);
        assertThat(marked.targets()).containsExactly(new Cell(2, 0));
        assertThat(said().marks().get(0).lines()).contains("78.24%");
        assertThat(said().words()).contains("a second 128");
    }

    @Test
    void aGoalThatTakesLongIsOfferedWithItsTimeAndItsDisk() {
        practise(Board.parse("16384 8192 4096 0/2048 1024 512 0/8 4 2 0/0 0 0 2"));
        model.play().chooseGoal(OptionalLong.of(512));
        settle();

        assertThat(model.buttons().getValue().solve()).matches("Solve: about 0:\\d\\d · 1,\\d\\d0 MB of disk");
        assertThat(said().words()).startsWith("Make a second 512").endsWith("the figures are estimates.");
        assertThat(shared.coach().cacheBytes()).isZero();
    }

    @Test
    void aGoalThatIsStillUnsolvedDoesNotShowAnotherGoalsExactChances() {
        practise(Board.parse("16384 8192 256 2/2048 4096 128 0/1024 512 32 2/16 8 8 2"));
        model.play().chooseGoal(OptionalLong.of(128));
        settle();
        model.play().chooseGoal(OptionalLong.of(512));
        settle();

        assertThat(model.play().chances().get().orElseThrow().advice().moves())
                .isNotEmpty()
                .noneMatch(move -> move.outlook() instanceof Outlook.ExactChance);
    }

    @Test
    void aBeginnerIsOfferedNoGoal() {
        settle();

        assertThat(shared.coach().goals(shown(), Rules.CLASSIC)).isNotEmpty();
        assertThat(model.goals().getValue().isShown()).isFalse();
    }

    @Test
    void placeholdersBecomeAChainThatDoesNotMerge() {
        practise(Board.parse("32768 32768 32768 0/32768 32768 32768 0/8 4 2 0/0 0 0 2"));

        assertThat(shown()).hasToString("16384 2048 1024 0/8192 4096 512 0/8 4 2 0/0 0 0 2");
        assertThat(said().words()).contains("held");
    }

    @Test
    void theBoardSwitchesBetweenThePlayersLevelAndBestPlay() {
        practise(Board.parse("0 0 0 2/2 0 0 4/0 0 4 16/128 64 8 16"));
        assertThat(said().caption()).containsIgnoringCase("your chance");

        model.play().toggleBestPlay();
        settle();

        assertThat(said().caption()).containsIgnoringCase("best play");
    }
}
