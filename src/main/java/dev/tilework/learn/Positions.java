package dev.tilework.learn;

import dev.tilework.coach.Coach;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.coach.level.Corner;
import dev.tilework.coach.level.Home;
import dev.tilework.coach.review.Fault;
import dev.tilework.coach.review.Merit;
import dev.tilework.grid.Direction;
import dev.tilework.grid.SplitMix;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes positions for a stage, in which the coach finds each move plainly right or plainly wrong at that stage's level. */
public record Positions(Coach coach, Stage stage, Corner corner) {
    /** A right move gives up less of the player's chance than this. */
    private static final double SLIGHT_LOSS = 0.025;

    /** A game that is all but lost teaches nothing. */
    private static final double LEAST_CHANCE = 0.3;

    /** On an open board few moves matter enough to be errors. */
    private static final int FEWEST_TILES = 11;

    private static final int TILES_DEALT = 13;
    private static final int MOST_MOVES = 6;

    /** The first boards that the coach judges must have the stage's own kind of error, and later ones may have any. */
    private static final int BOARDS_ON_THE_THEME = 500;

    /** Early stages have few answers but the two towards the corner, so no less than half can be asked. */
    private static final int MOST_WITH_ONE_ANSWER = Stage.POSITIONS / 2;

    /** Every legal move that is not right is an error, for a reason that can be seen on the board. */
    public record Position(
            Setup setup, Home home, Advice advice, Merit merit, Set<Direction> right, Set<Direction> wrong) {
        public Direction best() {
            return merit.move();
        }
    }

    /** Deals a stage's set, each position from a game of its own, and with no one best move in most of them. */
    public List<Position> deal(long seed) {
        List<Position> dealt = new ArrayList<>();
        int judged = 0;
        for (long game = 0; dealt.size() < Stage.POSITIONS; game++) {
            boolean themed = judged < BOARDS_ON_THE_THEME;
            Optional<Board> candidate = boards(SplitMix.at(seed, game))
                    .filter(board -> isWorthAsking(board, themed))
                    .findFirst();
            judged += candidate.isPresent() ? 1 : 0;
            candidate
                    .flatMap(board -> confirm(board, themed))
                    .filter(found -> dealt.stream()
                                    .filter(other -> other.best() == found.best())
                                    .count()
                            < MOST_WITH_ONE_ANSWER)
                    .ifPresent(dealt::add);
        }
        return List.copyOf(dealt);
    }

    /** Makes a few careless moves from some chain that is short of the stage's tile, which leaves something to put right. */
    private Stream<Board> boards(long seed) {
        long half = stage.tile() / 2;
        int sums = (int) (half / Rule.SMALLEST_LINK);
        // A link that either draw has is dealt, since more is at stake beside a long chain.
        long chain = half + Rule.SMALLEST_LINK * (SplitMix.below(seed, -1, sums) | SplitMix.below(seed, -2, sums));
        Board dealt = Chains.deal(chain, TILES_DEALT, SplitMix.at(seed, 1));
        Game start = new Mirror(corner).of(new Setup(Rules.CLASSIC, dealt)).start(seed);
        return Stream.iterate(Optional.of(start), Optional::isPresent, game -> game.flatMap(this::afterAnyMove))
                .limit(MOST_MOVES)
                .skip(1)
                .flatMap(Optional::stream)
                .map(Game::board)
                .filter(board -> board.topTile() == half);
    }

    /** Only the first move may go the shunned way, which leaves the others to get out of that trouble. */
    private Optional<Game> afterAnyMove(Game game) {
        List<Direction> moves = Puzzle.legalMoves(game.board()).stream()
                .filter(move -> game.moves() == 0 || move != home().shunned())
                .toList();
        return moves.isEmpty()
                ? Optional.empty()
                : game.play(moves.get(SplitMix.below(SplitMix.at(game.seed(), 2), game.moves(), moves.size())))
                        .map(Turn::after);
    }

    private boolean isWorthAsking(Board board, boolean themed) {
        List<Direction> legal = Puzzle.legalMoves(board);
        return legal.size() >= Puzzle.FEWEST_MOVES
                && board.tiles().size() >= FEWEST_TILES
                && Home.of(board, Optional.of(corner)).equals(home())
                && legal.stream()
                        .anyMatch(move -> home().holdsLargest(board.move(move).board()))
                && (!themed || legal.stream().anyMatch(move -> tempts(board, move)));
    }

    private Optional<Position> confirm(Board board, boolean themed) {
        List<Direction> legal = Puzzle.legalMoves(board);
        Advice advice = coach.hint(board, Rules.CLASSIC, stage.level(), home(), Budget.nodes(0));
        RatedMove best = advice.moves().get(0);
        Set<Direction> right = advice.moves().stream()
                .filter(move -> best.value() - move.value() < SLIGHT_LOSS)
                .map(RatedMove::direction)
                .collect(Collectors.toUnmodifiableSet());
        Set<Direction> wrong = legal.stream()
                .filter(move -> advice.grade(move).filter(Grade::isError).isPresent())
                .collect(Collectors.toUnmodifiableSet());
        boolean plain = best.value() >= LEAST_CHANCE
                && right.size() + wrong.size() == legal.size()
                && right.size() <= wrong.size();
        boolean teaches = right.stream().allMatch(move -> keepsToTheLessons(board, move))
                && (!themed || wrong.stream().anyMatch(move -> tempts(board, move)));
        if (!plain
                || !teaches
                || wrong.stream()
                        .anyMatch(move -> Fault.find(board, Rules.CLASSIC, move, best.direction(), home())
                                .isEmpty())) {
            return Optional.empty();
        }
        return Merit.find(board, Rules.CLASSIC, advice, home())
                .map(merit -> new Position(new Setup(Rules.CLASSIC, board), home(), advice, merit, right, wrong));
    }

    /** The coach may have its reasons for an exception, but a pupil should not be praised for one. */
    private boolean keepsToTheLessons(Board board, Direction move) {
        return move != home().shunned() && home().holdsLargest(board.move(move).board()) && rule().allows(board, move);
    }

    /** Returns whether a move goes against what the stage teaches. The shunned way is the theme of one stage only. */
    private boolean tempts(Board board, Direction move) {
        Rule rule = rule();
        return switch (rule.habit()) {
            case KEEP_CORNER ->
                move != home().shunned()
                        && !home().holdsLargest(board.move(move).board());
            case THREE_DIRECTIONS ->
                !rule.allows(board, move) && board.move(move).scoreDelta() > 0;
            case KEEP_ROOM -> move != home().shunned() && (rule.isPressing(board) || !home().holdsLargest(board));
            case SLOW_DOWN -> move != home().shunned() && rule.isPressing(board);
            case FULL_ROW, CHAIN_IN_ORDER -> move != home().shunned() && !rule.allows(board, move);
        };
    }

    private Home home() {
        return new Home(corner, false);
    }

    private Rule rule() {
        return new Rule(stage.drill().habit(), home());
    }
}
