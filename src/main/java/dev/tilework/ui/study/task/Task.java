package dev.tilework.ui.study.task;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.level.Home;
import dev.tilework.grid.Direction;
import dev.tilework.learn.Setup;
import dev.tilework.twenty48.Tile;
import dev.tilework.ui.kit.answer.Answer;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A position that asks for a move, or for a few. Its words are asked for whenever they are shown. */
public interface Task {
    /**
     * One move to find. A legal move that is neither right nor wrong is not played.
     *
     * @param right the best move, and any that is as good
     * @param newTile the tile that follows the best move, where the next step depends on it
     */
    record Step(Direction best, Set<Direction> right, Set<Direction> wrong, Optional<Tile> newTile) {}

    /** What a task says for itself, in place of the coach's reasons and figures. */
    record Teaching(String whyWrong, String moral) {}

    String title();

    Setup start();

    List<Step> steps();

    Answer question();

    default Optional<Teaching> teaching() {
        return Optional.empty();
    }

    /** Returns where its player builds. */
    default Home home() {
        return Home.of(start().board(), Optional.empty());
    }

    /** Returns the move that was made here in a real game. */
    default Optional<Direction> played() {
        return Optional.empty();
    }

    /** Returns the figures by which the moves were judged, if they are at hand. */
    default Optional<Advice> advice() {
        return Optional.empty();
    }

    /** Hears of the first answer. A hint counts as a wrong one. */
    default void answered(boolean rightly) {}

    /** Returns a few words on what follows from solving it, at the first try or not. */
    default String outcome(boolean firstTry) {
        return "";
    }

    default void solved() {}
}
