package dev.tilework.ui.study.practice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.app.LearnModels;
import dev.tilework.app.Wiring;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.history.GameRecord;
import dev.tilework.learn.Setup;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.kit.controls.Bar;
import dev.tilework.ui.shell.navigation.Page;
import java.util.List;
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
        model = new LearnModels(shared).practice();
    }

    @Test
    void byItselfItOpensOnAPositionToPlayAndNextTimeOnTheLastOne() {
        settle();
        assertThat(shown().canMove()).isTrue();

        practise(SMALL);
        model = new LearnModels(reopened()).practice();
        settle();
        assertThat(shown()).isEqualTo(SMALL);
    }

    @Test
    void aRequestIsNotOverwrittenByTheLastPositionComingLate() {
        practise(SMALL);

        assertThat(page()).isEqualTo(Page.PRACTICE);
        assertThat(shown()).isEqualTo(SMALL);
    }

    @Test
    void hiddenChancesGiveNothingAwayUntilTheMoveIsMade() {
        practise(SMALL);
        Direction best = model.arrow().getValue().orElseThrow();
        assertThat(readout().caption()).endsWith("exact");
        List<Bar> chances = readout().bars();

        model.play().toggleChances();
        assertThat(model.arrow().getValue()).isEmpty();
        assertThat(readout().bars()).allMatch(bar -> bar.figure().isEmpty() && bar.share() == 0);

        model.steer(best);
        settle();
        assertThat(readout().headline().text()).endsWith(": Best");
        assertThat(readout().bars()).isEqualTo(chances);
        assertThat(model.arrow().getValue()).isEmpty();
    }

    @Test
    void perfectPlayIsTalliedAgainstTheExactFigureAndLeavesTheRealGameAlone() {
        GameRecord real = record();
        practise(SMALL);
        for (int attempt = 0; attempt < 3; attempt++) {
            while (model.arrow().getValue().isPresent()) {
                model.steer(model.arrow().getValue().orElseThrow());
                settle();
            }
            model.play().retry();
            settle();
        }

        Scoresheet sheet = model.play().sheet().get();
        assertThat(shown()).isEqualTo(SMALL);
        assertThat(sheet.tally().attempts()).isEqualTo(3);
        assertThat(sheet.form().good()).isPositive().isEqualTo(sheet.form().graded());
        assertThat(readout().figures()).extracting(Readout.Figure::caption).startsWith("YOUR AVERAGE", "PERFECT PLAY");
        assertThat(record()).isEqualTo(real);
        assertThat(store.games().list().games()).hasSize(1);
    }

    @Test
    void newTilesArePlacedByClickOrByKey() {
        practise(Board.parse("2 2 0/0 0 0"));
        model.play().togglePlacing();

        model.steer(Direction.LEFT);
        assertThat(readout().headline().text()).isEqualTo("Place the new tile");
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

        assertThat(readout().note()).contains("Edit");
        assertThat(page()).isEqualTo(Page.PRACTICE);
    }

    @Test
    void asARealGameItKeepsItsRulesAndScoreAndIsAssisted() {
        shared.practice.open(Game.from(Rules.MEADOW, SMALL, 20_312, 0));
        model.playForReal();

        assertThat(page()).isEqualTo(Page.PLAY);
        assertThat(Setup.of(record().game())).isEqualTo(new Setup(Rules.MEADOW, SMALL, 20_312));
        assertThat(record().assisted()).isTrue();
    }

    @Test
    void theCoachRestsWhileThePageIsAwayAndResumesWithIt() {
        shared.practice.open(Rules.CLASSIC, SMALL);
        model.shown();
        model.hidden();
        settle();
        assertThat(model.arrow().getValue()).isEmpty();

        model.shown();
        settle();
        assertThat(model.arrow().getValue()).isPresent();
        assertThat(model.play().sheet().get().challenge()).isPresent();
    }

    private Wiring reopened() {
        open();
        return shared;
    }

    private void practise(Board board) {
        shared.practice.open(Rules.CLASSIC, board);
        model.shown();
        settle();
    }

    private Board shown() {
        return model.board().get().board();
    }

    private Readout readout() {
        return model.readout().getValue();
    }
}
