package dev.tilework.coach.exact;

import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.FlatBoard;
import dev.tilework.coach.board.PackedBoard;
import dev.tilework.coach.board.Symmetry;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A board, seen as a position of a game that can be solved. */
public final class ExactPosition {
    public static final int MOST_CELLS = SmallBoard.MOST_CELLS;
    public static final long SMALLEST_GOAL = 8;
    public static final long LARGEST_GOAL = 4096;

    /** Below this, making the goal in the wrong place costs so little that an endgame says nothing about the game. */
    private static final long SMALLEST_CHAIN_GOAL = 64;

    /** Below this, play that insists on the goal's place loses more games than free play, unless the whole chain folds. */
    private static final long SMALLEST_GOAL_ON_PART_OF_CHAIN = 128;

    private static final int MOST_FREE_ON_CHAIN = 10;

    private final Subgame subgame;
    private final Symmetry symmetry;
    private final long board;
    private final long goal;
    private final long completes;

    private ExactPosition(Subgame subgame, Symmetry symmetry, long board, long goal, long completes) {
        this.subgame = subgame;
        this.symmetry = symmetry;
        this.board = symmetry.board(board);
        this.goal = goal;
        this.completes = completes;
    }

    /** Returns the ways to solve a board, the truest first: as a small board, or for each goal on its chain. */
    public static List<ExactPosition> all(Board board, Rules rules) {
        if (!board.size().equals(PackedBoard.FULL_SIZE)) {
            return smallBoard(board, rules).stream().toList();
        }
        return Chain.goals(board, SMALLEST_CHAIN_GOAL, MOST_FREE_ON_CHAIN).stream()
                .filter(goal ->
                        goal >= SMALLEST_GOAL_ON_PART_OF_CHAIN || Chain.completes(board, goal) > board.topTile())
                .flatMap(goal -> endgame(board, rules, goal).stream())
                .toList();
    }

    /** Returns an endgame for each tile that leaves few cells free, the largest first, whatever the tiles' order. */
    public static List<ExactPosition> offTheChain(Board board, Rules rules) {
        return board.tiles().stream()
                .map(Tile::value)
                .sorted(Comparator.reverseOrder())
                .skip(Math.max(0, board.size().cells() - MOST_FREE_ON_CHAIN - 1))
                .distinct()
                .flatMap(goal -> endgame(board, rules, goal).stream())
                .toList();
    }

    private static Optional<ExactPosition> smallBoard(Board board, Rules rules) {
        return SmallBoard.from(board, rules)
                .map(game -> new ExactPosition(
                        game,
                        Symmetry.widening(board.size()),
                        PackedBoard.pack(FlatBoard.exponents(board), board.size()),
                        0,
                        0));
    }

    /** Returns a 4x4 board's endgame for a goal from 8 to 4096 that is on it, under a preset that merges once. */
    public static Optional<ExactPosition> endgame(Board board, Rules rules, long goal) {
        boolean present = board.tiles().stream().anyMatch(tile -> tile.value() == goal);
        if (!present
                || goal < SMALLEST_GOAL
                || goal > LARGEST_GOAL
                || rules.chainsMerges()
                || !board.size().equals(PackedBoard.FULL_SIZE)) {
            return Optional.empty();
        }
        int exponent = Long.numberOfTrailingZeros(goal);
        byte[] walled = FlatBoard.exponents(board);
        byte[] beside = new byte[walled.length];
        for (int index = 0; index < walled.length; index++) {
            boolean held = walled[index] >= exponent;
            beside[index] = (byte) (!held && Chain.touches(board, board.size().cellAt(index), goal) ? 1 : 0);
            walled[index] = held ? PackedBoard.MAX_EXPONENT : walled[index];
        }
        long packed = PackedBoard.pack(walled, board.size());
        long walls = PackedBoard.cellsHolding(packed, PackedBoard.MAX_EXPONENT) * PackedBoard.MAX_EXPONENT;
        long targets = PackedBoard.pack(beside, board.size());
        Symmetry upright = Collections.min(
                Symmetry.ALL,
                Comparator.comparingLong((Symmetry turn) -> turn.board(walls) >>> 1)
                        .thenComparingLong(turn -> turn.board(targets)));
        Endgame endgame = new Endgame(upright.board(walls), upright.board(targets), exponent, rules.chanceOfFour());
        return Optional.of(new ExactPosition(endgame, upright, packed, goal, Chain.completes(board, goal)));
    }

    /** Returns the tile that the endgame is to make, or 0 for a small board. */
    public long goal() {
        return goal;
    }

    /** Returns the tile that folding the chain makes once the goal is made, or 0 for a small board. */
    public long completes() {
        return completes;
    }

    public boolean isEndgame() {
        return goal != 0;
    }

    /** Returns the name of the game, which all its positions share however they are turned. */
    public String game() {
        return subgame.name();
    }

    Subgame subgame() {
        return subgame;
    }

    long board() {
        return board;
    }

    int sum() {
        return PackedBoard.sum(board & ~subgame.walls());
    }

    int way(Direction direction) {
        return symmetry.way(Directions.way(direction));
    }

    /**
     * Returns the solves to try in turn; the last is sure to answer this position. A main table serves nearly every
     * later position too, so a small board's or a quick one comes first, even though this position may be missing from it.
     */
    List<Plan> plans() {
        Plan main = Plan.main(subgame);
        if (sum() <= subgame.openingSum()) {
            return List.of(main);
        }
        Plan fromHere = Plan.from(subgame, board, sum());
        boolean mainFirst = isEndgame() ? main.isQuick() : subgame.openingSum() > 0;
        return mainFirst ? List.of(main, fromHere) : List.of(fromHere);
    }
}
