package dev.tilework.coach;

import static dev.tilework.grid.Direction.DOWN;
import static dev.tilework.grid.Direction.LEFT;
import static dev.tilework.grid.Direction.RIGHT;
import static dev.tilework.grid.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tilework.Games;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.board.FlatBoard;
import dev.tilework.coach.board.PackedBoard;
import dev.tilework.coach.network.Learner;
import dev.tilework.coach.network.Network;
import dev.tilework.coach.network.NetworkLoader;
import dev.tilework.coach.network.Practice;
import dev.tilework.coach.network.Tuples;
import dev.tilework.coach.review.Reason;
import dev.tilework.coach.review.Review;
import dev.tilework.coach.review.Verdict;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.record.Entry;
import dev.tilework.record.GameRecord;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Move;
import dev.tilework.twenty48.MoveResult;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoachTest {
    private static final NetworkLoader KNOWLEDGE = new NetworkLoader();
    private static final Budget QUICK = Budget.nodes(3000);

    private final Coach coach = new Coach(KNOWLEDGE);

    @Property(seed = "1", tries = 500)
    void thePackedBoardMovesAsBoardDoes(@ForAll long seed, @ForAll Direction direction) {
        Board board = Games.anyBoard(new Random(seed), Games.FOUR, 14);
        PackedBoard boards = KNOWLEDGE.coveringTiles(0).boards();
        long packed = PackedBoard.pack(FlatBoard.exponents(board));
        MoveResult expected = board.move(direction);

        assertThat(boards.slide(packed, direction.ordinal()))
                .isEqualTo(PackedBoard.pack(FlatBoard.exponents(expected.board())));
        assertThat(boards.points(packed, direction.ordinal())).isEqualTo(expected.scoreDelta());
    }

    @Property(seed = "2", tries = 500)
    void theFlatBoardMovesAsTheRulesDo(@ForAll long seed, @ForAll Direction direction, @ForAll Rules rules) {
        Board board = Games.anyBoard(seed);
        List<MoveResult> slides = rules.slides(board, direction);
        byte[] moved = new byte[board.size().cells()];

        assertThat(new FlatBoard(board.size(), rules).move(FlatBoard.exponents(board), direction.ordinal(), moved))
                .isEqualTo(!slides.isEmpty());
        assertThat(moved)
                .isEqualTo(FlatBoard.exponents(
                        slides.isEmpty() ? board : slides.get(slides.size() - 1).board()));
    }

    @Property(seed = "3", tries = 150)
    void ratesExactlyTheLegalMovesOfAnyBoardAndRepeatsItself(
            @ForAll long seed, @ForAll Rules rules, @ForAll boolean classicSize) {
        Board board = classicSize ? Games.anyBoard(new Random(seed), Games.FOUR, 20) : Games.anyBoard(seed);
        Advice advice = coach.advise(board, rules, QUICK);

        assertThat(advice.ratings())
                .extracting(Advice.Rating::direction)
                .containsExactlyInAnyOrderElementsOf(Arrays.stream(Direction.values())
                        .filter(way -> board.move(way).moved())
                        .toList());
        assertThat(advice.ratings())
                .allSatisfy(rating -> assertThat(rating.value()).isFinite().isNotNegative());
        assertThat(coach.advise(board, rules, QUICK)).isEqualTo(advice);
    }

    @Test
    void callsItsFiguresPointsOnlyWhereTheyAre() {
        Board board = Board.parse("2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 4");

        assertThat(coach.advise(board, Rules.CLASSIC, QUICK).unit()).isEqualTo(Advice.Unit.POINTS);
        assertThat(coach.advise(board, Rules.EVEN, QUICK).unit()).isEqualTo(Advice.Unit.RATING);
        assertThat(coach.advise(board.with(new Tile(new Cell(0, 1), 65_536)), Rules.CLASSIC, QUICK)
                        .unit())
                .isEqualTo(Advice.Unit.RATING);
    }

    @Test
    void findsTheOneMoveThatSurvivesAmongHugeTiles() {
        Board board = Games.board("""
                65536 65536 32 64
                8 32 128 131072
                256 512 8 16
                8 16 32 64
                """);
        Advice advice = coach.advise(board, Rules.CLASSIC, QUICK);

        assertThat(advice.best()).contains(LEFT);
        assertThat(advice.valueOf(RIGHT)).isZero();
    }

    @Test
    void takesTheWinInARace() {
        Board board = Board.parse("1024 2 0 0/1024 4 0 0/2 8 0 0/0 0 0 0");

        assertThat(coach.advise(board, Rules.HARD, QUICK).best().orElseThrow()).isIn(UP, DOWN);
    }

    @ParameterizedTest
    @CsvSource({
        "4x4, CLASSIC, 1100, 2048",
        "5x5, CLASSIC, 1500, 2048",
        "4x4, CASCADE, 600, 1024",
        "3x3, CLASSIC, 100, 128"
    })
    void playsWellOnASmallBudget(String size, Rules rules, int moves, long tile) {
        assertThat(coached(Games.fresh(rules, Size.parse(size), 1), moves)
                        .game()
                        .board()
                        .topTile())
                .isGreaterThanOrEqualTo(tile);
    }

    @Test
    void aReviewRatesRandomPlayFarBelowTheCoachs() {
        assertThat(review(coached(Games.fresh(Rules.CLASSIC, Games.FOUR, 1), 500))
                        .accuracy())
                .isGreaterThan(90);
        assertThat(review(Games.played(1, 500)).accuracy()).isLessThan(45);
    }

    @Test
    void aReviewFindsABlunderPlantedInAGoodGame() {
        GameRecord record = coached(Games.fresh(Rules.CLASSIC, Games.FOUR, 2), 400);
        Optional<Direction> risky = Optional.empty();
        while (risky.isEmpty()) {
            record = coached(record, record.game().moves() + 1);
            risky = moveThatMayLoseAtOnce(record.game());
        }
        int planted = record.game().moves();
        Board before = record.game().board();
        Review review = review(coached(record.then(Games.move(record, risky.get(), 0)), planted + 30));

        assertThat(review.errors().filter(move -> move <= planted && review.grade(move) == Grade.BLUNDER))
                .containsExactly(planted);
        assertThat(Reason.find(before, Rules.CLASSIC, review.verdict(planted)))
                .containsInstanceOf(Reason.RisksLosing.class);
    }

    @Test
    void aGradeDoesNotDependOnTheTileThatCame() {
        GameRecord start = Games.from("64 32 8 0/16 4 0 0/2 0 0 0/0 0 0 0");
        Verdict lucky = review(start.then(new Entry.Moved(new Move(DOWN, new Tile(new Cell(0, 3), 2), 0))))
                .verdict(0);
        Verdict unlucky = review(start.then(new Entry.Moved(new Move(DOWN, new Tile(new Cell(0, 0), 4), 0))))
                .verdict(0);

        assertThat(lucky).isEqualTo(unlucky);
    }

    @Test
    void saysWhenAMovePullsTheLargestTileFromItsCorner() {
        Board board = Board.parse("1024 512 64 0/16 32 8 2/4 0 4 0/2 0 0 0");
        Verdict verdict = new Verdict(
                RIGHT,
                new Advice(List.of(new Advice.Rating(LEFT, 9000), new Advice.Rating(RIGHT, 8000)), Advice.Unit.POINTS));

        assertThat(Reason.find(board, Rules.CLASSIC, verdict)).contains(new Reason.LeavesCorner(1024));
    }

    @Test
    void aReviewCanBeGivenUp() {
        assertThat(Review.of(Games.played(1, 50).history(), KNOWLEDGE, done -> done < 10))
                .isEmpty();
    }

    @Test
    void theTrainerLearnsAndWritesWhatTheCoachReads() throws IOException {
        Learner learner = new Learner();
        Practice practice = new Practice(learner, 1);
        double early = practice.train(20_000, true).getAverage();
        assertThat(practice.train(300_000, true).getAverage()).isGreaterThan(1.3 * early);

        int[] picked = new int[Tuples.FEATURES];
        learner.separateStages();
        learner.learn(0xD23, 50_000, picked);
        Network network = Network.EMPTY;
        for (int stage = 0; stage < Tuples.STAGES; stage++) {
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            learner.write(stage, file);
            network = network.withNextStage(new ByteArrayInputStream(file.toByteArray()));
        }
        for (long board : List.of(0x123L, 0xD23L, 0xE23L)) {
            assertThat((float) network.value(board, picked))
                    .isCloseTo(learner.value(board, picked), within(Tuples.FEATURES * Network.POINTS_PER_UNIT / 2f));
        }
    }

    /** Finds, without asking the coach, a move after which a 2 ends the game, where another move is safe. */
    private static Optional<Direction> moveThatMayLoseAtOnce(Game game) {
        Map<Boolean, List<Direction>> byRisk = Arrays.stream(Direction.values())
                .filter(way -> game.play(way).isPresent())
                .collect(Collectors.partitioningBy(way -> !game.board()
                        .move(way)
                        .board()
                        .with(new Tile(game.play(way).orElseThrow().newTile().cell(), 2))
                        .canMove()));
        return byRisk.get(false).isEmpty()
                ? Optional.empty()
                : byRisk.get(true).stream().findFirst();
    }

    private GameRecord coached(GameRecord start, int moves) {
        return Games.coached(start, moves, new Player(coach, QUICK));
    }

    private static Review review(GameRecord record) {
        return Review.of(record.history(), KNOWLEDGE, done -> true).orElseThrow();
    }
}
