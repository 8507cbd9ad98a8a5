package dev.tilework.ui.study.task;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.level.Home;
import dev.tilework.coach.review.Merit;
import dev.tilework.grid.Direction;
import dev.tilework.learn.Mishap;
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
     * @param mishaps how wrong moves are played on; one that has none is explained by the coach
     */
    record Step(
            Direction best, Set<Direction> right, Set<Direction> wrong, Optional<Tile> newTile, List<Mishap> mishaps) {
        public Step(Direction best, Set<Direction> right, Set<Direction> wrong) {
            this(best, right, wrong, Optional.empty(), List.of());
        }

        public Optional<Mishap> mishap(Direction move) {
            return mishaps.stream().filter(mishap -> mishap.wrongMove() == move).findFirst();
        }
    }

    String title();

    Setup start();

    List<Step> steps();

    Answer question();

    /** Returns what a lesson says at its end, in place of the coach's reasons and figures. */
    default Optional<String> moral() {
        return Optional.empty();
    }

    /** Returns what speaks for the best move, if that is at hand. */
    default Optional<Merit> merit() {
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
