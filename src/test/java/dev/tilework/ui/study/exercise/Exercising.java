package dev.tilework.ui.study.exercise;

import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.kit.answer.MoveMark;
import dev.tilework.ui.kit.answer.Tone;
import java.util.List;

/** Plays the exercise that is on show, for the tests of whatever sets its tasks. */
public abstract class Exercising extends WithoutWindow {
    protected void move(Direction direction) {
        exercise().move(direction);
        settle();
    }

    protected void proceed() {
        exercise().proceed();
        settle();
    }

    protected void hint() {
        exercise().hint();
    }

    protected void retry() {
        exercise().retry();
    }

    protected void showHow() {
        exercise().showHow();
        settle();
    }

    protected void practise() {
        exercise().practise();
    }

    protected Answer said() {
        return exercise().answer().getValue();
    }

    protected Board shown() {
        return exercise().board().getValue().board();
    }

    protected List<Direction> marked(Tone tone) {
        return said().marks().stream()
                .filter(mark -> mark.tone() == tone)
                .map(MoveMark::direction)
                .toList();
    }

    private ExerciseViewModel exercise() {
        return model(ExerciseViewModel.class);
    }
}
