package dev.tilework.learn;

import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.MoveResult;
import dev.tilework.twenty48.Tile;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** What an attempt sets out to do: just what the coach's figure for its start is a figure of. */
public sealed interface Aim {
    /** Returns how the attempt has come out, if this position is the first to decide it. */
    Optional<Ending> endingAt(Game game);

    /** Returns what the attempt achieved, in the unit of the coach's figure. */
    default double result(Ending ending, Game game) {
        return ending == Ending.MADE ? 1 : 0;
    }

    /** To make a second goal tile beside the first, while the tiles of that size and more stay where they are. */
    record Endgame(List<Tile> held, long goal) implements Aim {
        public static Endgame on(Board board, long goal) {
            return new Endgame(tilesFrom(goal, board), goal);
        }

        @Override
        public Optional<Ending> endingAt(Game game) {
            List<Tile> large = tilesFrom(goal, game.board());
            if (!large.containsAll(held)) {
                return Optional.of(Ending.FORMATION_BROKEN);
            }
            if (large.size() > held.size()) {
                boolean beside =
                        large.stream().filter(tile -> !held.contains(tile)).anyMatch(this::isBesideTheGoal);
                return Optional.of(beside ? Ending.MADE : Ending.MISPLACED);
            }
            if (game.over()) {
                return Optional.of(Ending.NO_MOVES);
            }
            return safeMoves(game.board()).isEmpty() ? Optional.of(Ending.FORMATION_MUST_BREAK) : Optional.empty();
        }

        /** Returns the legal moves that shift no held tile. */
        List<Direction> safeMoves(Board board) {
            return Arrays.stream(Direction.values())
                    .map(board::move)
                    .filter(slide -> slide.moved() && slide.board().tiles().containsAll(held))
                    .map(MoveResult::direction)
                    .toList();
        }

        private boolean isBesideTheGoal(Tile made) {
            return Arrays.stream(Direction.values())
                    .anyMatch(way -> held.contains(new Tile(made.cell().next(way), goal)));
        }
    }

    /**
     * To make one more tile of a value, anywhere.
     *
     * @param sumBefore the sum of the tiles of that value and more at the start, which only making one can raise
     */
    record NewTile(long tile, long sumBefore) implements Aim {
        public static NewTile on(Board board, long tile) {
            return new NewTile(tile, sumFrom(tile, board));
        }

        @Override
        public Optional<Ending> endingAt(Game game) {
            if (sumFrom(tile, game.board()) > sumBefore) {
                return Optional.of(Ending.MADE);
            }
            return game.over() ? Optional.of(Ending.NO_MOVES) : Optional.empty();
        }

        private static long sumFrom(long smallest, Board board) {
            return tilesFrom(smallest, board).stream().mapToLong(Tile::value).sum();
        }
    }

    /** To score as much as can be scored before the game ends. */
    record Points(long scoreBefore) implements Aim {
        @Override
        public Optional<Ending> endingAt(Game game) {
            return game.over() ? Optional.of(game.board().canMove() ? Ending.MADE : Ending.NO_MOVES) : Optional.empty();
        }

        @Override
        public double result(Ending ending, Game game) {
            return (double) game.score() - scoreBefore;
        }
    }

    private static List<Tile> tilesFrom(long smallest, Board board) {
        return board.tiles().stream().filter(tile -> tile.value() >= smallest).toList();
    }
}
