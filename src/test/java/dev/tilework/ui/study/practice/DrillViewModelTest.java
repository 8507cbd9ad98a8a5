package dev.tilework.ui.study.practice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.app.LearnModels;
import dev.tilework.grid.Direction;
import dev.tilework.learn.Drill;
import dev.tilework.learn.Habit;
import dev.tilework.learn.Tally;
import dev.tilework.learn.Transcript;
import dev.tilework.twenty48.Board;
import dev.tilework.ui.WithoutWindow;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DrillViewModelTest extends WithoutWindow {
    private static final Drill DRILL = Drill.TO_8192;

    private DrillViewModel model;

    @BeforeEach
    void startDrill() {
        open();
        model = new LearnModels(shared).drill();
        model.start(DRILL, Habit.USUAL, Tally.NONE);
    }

    @Test
    void playWaitsForTheSolveWhichLeavingStops() {
        Board start = shown();
        model.move(Direction.RIGHT);
        model.move(Direction.DOWN);
        model.hidden();
        settle();
        assertThat(shown()).isEqualTo(start);
        assertThat(readout().headline().text()).startsWith("Solving");

        model.shown();
        settle();
        assertThat(readout().note()).startsWith("Make a second 64");
        assertThat(readout().figures().get(1).caption()).isEqualTo("PERFECT PLAY");
    }

    @Test
    void shiftingTheFormationIsAMissThatIsStored() {
        settle();
        model.move(Direction.UP);
        settle();

        assertThat(readout().headline().text()).isEqualTo("A large tile moved");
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
            model.move(model.arrow().get().orElseThrow());
            assertThat(model.arrow().get()).isEmpty();
        }
        settle();

        assertThat(readout().headline().text()).isEqualTo("You made it");
        assertThat(readout().note()).endsWith("not counted.");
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
                .containsAll(DRILL.formation(Habit.USUAL).board().tiles());
        assertThat(readout().figures().get(0).value()).isEqualTo("0 of 1");
    }

    private Board shown() {
        return model.board().get().board();
    }

    private Readout readout() {
        return model.readout().getValue();
    }
}
