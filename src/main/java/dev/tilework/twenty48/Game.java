package dev.tilework.twenty48;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.grid.SplitMix;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/**
 * A game at one moment. New tiles follow from the seed, the move number and the board, so the same moves always give
 * the same game.
 *
 * @param rules the preset
 * @param seed where new tiles come from
 * @param board the tiles
 * @param score the points so far
 * @param moves how many moves have changed the board
 * @param goal the tile that wins, or 0 if there is none
 */
public record Game(Rules rules, long seed, Board board, long score, int moves, long goal) {
    private static final int OPENING_DRAWS = 2;

    /** {@return a new game with the preset's opening tiles} */
    public static Game start(Rules rules, Size size, long seed) {
        Board board = Board.empty(size);
        Tile first = draw(rules, seed, 0, board);
        board = board.with(rules.opening == Rules.Opening.ONE_TWO ? new Tile(first.cell(), 2) : first);
        if (rules.opening == Rules.Opening.TWO_TILES) {
            board = board.with(draw(rules, seed, 1, board));
        }
        return from(rules, board, 0, seed);
    }

    /** {@return a game that starts with exactly these tiles; it has no goal if the goal tile is among them} */
    public static Game from(Rules rules, Board board, long score, long seed) {
        long goal = rules.goal(board.size());
        return new Game(
                rules,
                seed,
                board,
                rules.chainsMerges() ? scoreOf(board) : score,
                0,
                board.topTile() < goal ? goal : 0);
    }

    /** {@return whether the goal has been reached} */
    public boolean won() {
        return goal != 0 && board.topTile() >= goal;
    }

    /** {@return whether the game has ended: no move changes the board, or a race is won} */
    public boolean over() {
        return !board.canMove() || wonRace();
    }

    /** Plays a move and adds the seed's tile. The result is empty if the move changes nothing or the game is over. */
    public Optional<Turn> play(Direction direction) {
        return play(direction, slid -> draw(rules, seed, (long) moves + OPENING_DRAWS, slid));
    }

    /**
     * Plays a recorded move, with the tile that came then.
     *
     * @throws IllegalArgumentException if the move could not have happened here; the message says why
     */
    public Turn replay(Move move) {
        return play(move.direction(), slid -> checked(move.newTile(), slid))
                .orElseThrow(() -> new IllegalArgumentException(
                        over()
                                ? "the game was already over"
                                : "moving " + move.direction().name().toLowerCase(Locale.ROOT) + " changes nothing"));
    }

    private Optional<Turn> play(Direction direction, Function<Board, Tile> newTileOn) {
        List<MoveResult> slides = wonRace() ? List.of() : rules.slides(board, direction);
        if (slides.isEmpty()) {
            return Optional.empty();
        }
        Board slid = slides.get(slides.size() - 1).board();
        Tile newTile = newTileOn.apply(slid);
        Board next = slid.with(newTile);
        long total =
                rules.chainsMerges() ? scoreOf(next) : score + slides.get(0).scoreDelta();
        return Optional.of(new Turn(this, slides, newTile, new Game(rules, seed, next, total, moves + 1, goal)));
    }

    private boolean wonRace() {
        return rules.isRace() && won();
    }

    private static Tile checked(Tile tile, Board board) {
        Cell cell = tile.cell();
        if (board.size().contains(cell) && board.valueAt(cell) == 0) {
            return tile;
        }
        throw new IllegalArgumentException("its new tile, in row " + (cell.row() + 1) + ", column "
                + (cell.column() + 1) + ", is " + (board.size().contains(cell) ? "on a taken cell" : "off the board"));
    }

    private static Tile draw(Rules rules, long seed, long number, Board board) {
        Cell cell = board.emptyCell(SplitMix.below(seed, 2 * number, board.emptyCount()));
        return new Tile(cell, SplitMix.below(seed, 2 * number + 1, rules.outOf) < rules.fours ? 4 : 2);
    }

    private static long scoreOf(Board board) {
        long score = 0;
        for (int index = 0; index < board.size().cells(); index++) {
            int exponent = board.exponentAt(index);
            score += (long) Math.max(0, exponent - 1) << exponent;
        }
        return score;
    }
}
