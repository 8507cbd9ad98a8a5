package dev.tilework.ui.study.exercise;

import dev.tilework.grid.Direction;
import dev.tilework.ui.study.task.Task;
import java.util.List;
import java.util.Optional;

/**
 * How far the player has come with one of a row of tasks.
 *
 * @param move the last answer, or the move that the coach is showing
 * @param firstTry whether the first answer was right, once there has been one
 */
record Attempt(
        List<? extends Task> tasks,
        int index,
        int step,
        Reply reply,
        Optional<Direction> move,
        Optional<Boolean> firstTry) {
    /** What the last thing that the player did was met with. */
    enum Reply {
        NONE,
        HINT,
        NEITHER,
        /** A wrong move is being played on. */
        UNFOLDING,
        WRONG,
        SOLVED,
        SHOWING
    }

    static Attempt at(List<? extends Task> tasks, int index) {
        return new Attempt(tasks, index, 0, Reply.NONE, Optional.empty(), Optional.empty());
    }

    Task task() {
        return tasks.get(index);
    }

    Task.Step asked() {
        return task().steps().get(step);
    }

    boolean asking() {
        return reply.compareTo(Reply.UNFOLDING) < 0;
    }

    boolean isWrong() {
        return !asking() && !solved();
    }

    boolean solved() {
        return reply.compareTo(Reply.SOLVED) >= 0;
    }

    boolean isLast() {
        return index + 1 == tasks.size();
    }

    Attempt met(Reply newReply, Direction with) {
        return new Attempt(tasks, index, step, newReply, Optional.of(with), firstTry);
    }

    Attempt asking(int newStep) {
        return new Attempt(tasks, index, newStep, Reply.NONE, Optional.empty(), firstTry);
    }

    Attempt credited(boolean rightly) {
        return new Attempt(tasks, index, step, reply, move, Optional.of(rightly));
    }
}
