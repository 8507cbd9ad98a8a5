package dev.tilework.ui.study.training;

import dev.tilework.coach.Coach;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.coach.level.Level;
import dev.tilework.grid.Direction;
import dev.tilework.job.Progress;
import dev.tilework.learn.Rule;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.study.advice.Question;
import java.util.Optional;

/** The best of the moves that a drill's rule allows. */
record WithinRule(Board board, Rule rule, long tile) implements Question<Direction> {
    /** A player who is shown every move should win, so the coach thinks for one who has room to spare. */
    private static final int TILES_AHEAD = 4;

    @Override
    public Optional<Direction> put(Coach coach, Progress progress) {
        return coach
                .hint(board, Rules.CLASSIC, Level.Rated.making(TILES_AHEAD * tile), rule.home(), Budget.nodes(0))
                .moves()
                .stream()
                .map(RatedMove::direction)
                .filter(move -> rule.allows(board, move))
                .findFirst();
    }
}
