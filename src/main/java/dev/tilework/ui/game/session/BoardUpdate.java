package dev.tilework.ui.game.session;

import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.MoveResult;
import dev.tilework.twenty48.Turn;
import java.util.List;

/** The board to show, with how it came about. The move is already made; a view may animate it or just jump. */
public sealed interface BoardUpdate {
    Board board();

    record Jump(Board board) implements BoardUpdate {}

    record Played(Turn turn) implements BoardUpdate {
        @Override
        public Board board() {
            return turn.after().board();
        }
    }

    /** A move whose new tile is still to be placed. */
    record Slid(List<MoveResult> slides) implements BoardUpdate {
        @Override
        public Board board() {
            return slides.get(slides.size() - 1).board();
        }
    }

    record Undone(Turn turn) implements BoardUpdate {
        @Override
        public Board board() {
            return turn.before().board();
        }
    }

    /** A move that changed nothing. The count tells one try from the next. */
    record Blocked(Board board, Direction direction, int count) implements BoardUpdate {}
}
