package dev.tilework.ui.study.learn;

import dev.tilework.grid.Direction;
import dev.tilework.learn.Puzzle;
import dev.tilework.learn.Puzzles;
import dev.tilework.learn.Setup;
import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.kit.answer.Tone;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.study.task.Task;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;

/** One of the player's own mistakes, as a task for today. */
record PuzzleTask(Puzzle puzzle, Puzzles puzzles, Timekeeper time, Messages messages) implements Task {
    @Override
    public String title() {
        return messages.get("learnMistakes");
    }

    @Override
    public Setup start() {
        return puzzle.setup();
    }

    @Override
    public List<Step> steps() {
        return List.of(
                new Step(puzzle.best(), puzzle.answers(), EnumSet.complementOf(EnumSet.copyOf(puzzle.answers()))));
    }

    @Override
    public Answer question() {
        return new Answer(messages.get("puzzleAsk"), Tone.PLAIN, messages.get("puzzleHow"));
    }

    @Override
    public Optional<Direction> played() {
        return Optional.of(puzzle.played());
    }

    @Override
    public void answered(boolean rightly) {
        puzzles.answer(puzzle, rightly, time.today());
    }

    @Override
    public String outcome(boolean firstTry) {
        return messages.get(
                !firstTry
                        ? "puzzleComesBack"
                        : puzzle.retiresIfSolvedOn(time.today()) ? "puzzleRetired" : "puzzleOnceMore");
    }
}
