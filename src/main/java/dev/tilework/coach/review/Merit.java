package dev.tilework.coach.review;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.coach.level.Home;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Why a hint's move is good: the weightiest thing that can be seen to be true of it.
 *
 * @param tiles the values that the kind speaks of
 * @param keeps what the move also keeps, where some other move would not
 * @param largest the largest tile before the move
 * @param side where the player's line is: {@code DOWN} for the bottom row
 * @param cells those that it speaks of, on the board before the move
 */
public record Merit(
        Kind kind, Direction move, List<Long> tiles, Keeps keeps, long largest, Direction side, List<Cell> cells) {
    /** "After" a move means once it has slid, before its new tile. */
    public enum Kind {
        ONLY_MOVE,
        WINS_RACE,

        /** Every other move is clearly likelier to end the game within a few moves. */
        SAFEST,

        /** The tile, the largest after the move, is then in the player's corner, and was not before. */
        TAKES_CORNER,

        /** Every other move pulls the largest tile out of its corner. */
        ALONE_KEEPS_CORNER,

        MERGES,

        /** The move merges two of the first tile, and two of the second are then newly in line to merge. */
        MERGES_TO_PAIR,

        /** After the move two of the tile are in line to merge, and they were not before. */
        LINES_UP,

        /** After the move the two tiles, one half the other, are neighbours, and they were not before. */
        LINKS,

        /** The player's line is full, with the largest tile in its corner, and after any other move it is not. */
        ALONE_KEEPS_LINE,

        /** The player's line had a gap, and is full after the move, with the largest tile in its corner. */
        FILLS_LINE,

        /** No new tile can force the large tile to move, as one could after the next best move. */
        AVOIDS_FORCED_MOVE,

        /** The large tile ends nearer the player's corner than it was. */
        NEARS_CORNER,

        /** No other move leaves as many cells empty. */
        MAKES_ROOM,

        KEEPS_LINE,
        KEEPS_CORNER,

        /** No large tile moves, and some would with another move. */
        HOLDS_LARGE_TILES,

        /** The move slides the tiles towards one of the two sides that meet in the player's corner. */
        GATHERS,

        /** Nothing stands out to the eye, and the move is only the one that the coach rates highest. */
        RATED_HIGHEST;

        /** Returns a short name, such as {@code takes-corner}. */
        public String code() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    public enum Keeps {
        NOTHING,

        /** The largest tile stays in its corner. */
        CORNER,

        /** It does, and the line that it lies on stays full. */
        LINE
    }

    /** Returns the merit of the advice's best move, if there is a move. */
    public static Optional<Merit> find(Board board, Rules rules, Advice advice, Home home) {
        List<Direction> bestFirst =
                advice.moves().stream().map(RatedMove::direction).toList();
        return advice.best().map(best -> new MeritFinder(board, rules, home, bestFirst).find());
    }
}
