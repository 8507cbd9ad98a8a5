package dev.tilework.ui.study.practice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.coach.level.Corner;
import dev.tilework.coach.level.Home;
import dev.tilework.grid.Direction;
import dev.tilework.learn.Drill;
import dev.tilework.learn.Tally;
import dev.tilework.learn.Transcript;
import dev.tilework.twenty48.Board;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DrillViewModelTest extends WithoutWindow {
    private static final Drill DRILL = Drill.TO_8192;

    private DrillViewModel model;

    @BeforeEach
    void startDrill() {
        open();
        model = go(new Route.Endgame(DRILL, new Home(Corner.BOTTOM_LEFT, false), Tally.NONE), DrillViewModel.class);
    }

    @Test
    void playWaitsForTheSolveWhichLeavingStops() {
        Board start = shown();
        model.move(Direction.RIGHT);
        model.move(Direction.DOWN);
        shared.navigator.open(Page.HELP);
        settle();
        assertThat(shown()).isEqualTo(start);
        assertThat(said().headline()).startsWith("Solving");

        shared.navigator.back();
        settle();
        assertThat(said().words()).startsWith("Make a second 64");
        assertThat(model.tally().getValue().get(1).caption()).isEqualTo("PERFECT PLAY");
    }

    @Test
    void shiftingTheFormationIsAMissThatIsStored() {
        settle();
        model.move(Direction.UP);
        settle();

        assertThat(said().headline()).isEqualTo("A large tile moved");
        Tally stored = new Transcript(store).tally(DRILL);
        assertThat(stored.attempts()).isEqualTo(1);
        assertThat(stored.achieved()).isZero();
        assertThat(stored.expected()).isGreaterThan(0.5);
    }

    @Test
    void theHintsLeadToTheGoalButThatIsNotCounted() {
        settle();
        while (model.isUndecided()) {
            model.hint();
            settle();
            model.move(said().marks().get(0).direction());
            assertThat(said().marks()).isEmpty();
        }
        settle();

        assertThat(said().headline()).isEqualTo("You made it");
        assertThat(said().words()).endsWith("not counted.");
        assertThat(new Transcript(store).tally(DRILL)).isEqualTo(Tally.NONE);
    }

    @Test
    void aNewStartHasTheSameFormationAndKeepsTheTally() {
        settle();
        Board first = shown();
        model.move(Direction.UP);
        model.newStart();
        settle();

        assertThat(shown()).isNotEqualTo(first);
        assertThat(shown().tiles())
                .containsAll(DRILL.formation(new Home(Corner.BOTTOM_LEFT, false))
                        .board()
                        .tiles());
        assertThat(model.tally().getValue().get(0).value()).isEqualTo("0 of 1");
    }

    private Board shown() {
        return model.board().get().board();
    }

    private Answer said() {
        return model.answer().getValue();
    }
}
