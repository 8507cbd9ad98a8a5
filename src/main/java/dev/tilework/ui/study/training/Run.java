package dev.tilework.ui.study.training;

import dev.tilework.grid.Direction;
import dev.tilework.learn.Rule;
import dev.tilework.learn.Training;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Turn;
import java.util.Optional;

/**
 * One try at a drill.
 *
 * @param wins how often the drill has been won, this try included
 * @param helped whether the coach has shown a move, so that a win does not count
 * @param forgiven whether the last move went against the rule for want of a choice
 * @param shown the move that the coach is showing
 */
record Run(
        Training drill,
        Rule rule,
        Board start,
        Board board,
        int wins,
        boolean helped,
        boolean forgiven,
        Optional<Direction> shown,
        Optional<Rule.Breach> breach) {
    Run(Training drill, Rule rule, Board start, int wins) {
        this(drill, rule, start, start, wins, false, false, Optional.empty(), Optional.empty());
    }

    Run after(Turn turn, long millis) {
        Board next = turn.after().board();
        Optional<Rule.Breach> broken = rule.breach(board, turn.direction(), millis);
        boolean counts = broken.isEmpty() && !helped && next.topTile() >= drill.tile();
        return new Run(
                drill,
                rule,
                start,
                next,
                wins + (counts ? 1 : 0),
                helped,
                rule.forgives(board, turn.direction()),
                Optional.empty(),
                broken);
    }

    Run showing(Optional<Direction> move) {
        return new Run(drill, rule, start, board, wins, true, forgiven, move, breach);
    }

    boolean isWon() {
        return breach.isEmpty() && board.topTile() >= drill.tile();
    }

    boolean isOver() {
        return breach.isPresent() || isWon() || !board.canMove();
    }

    /** Returns whether this try was the last win that the drill asks for. */
    boolean completes() {
        return isWon() && !helped && wins == Training.WINS;
    }

    double progress() {
        return drill.progress(start, board);
    }
}
