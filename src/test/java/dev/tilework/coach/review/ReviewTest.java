package dev.tilework.coach.review;

import static dev.tilework.grid.Direction.DOWN;
import static dev.tilework.grid.Direction.LEFT;
import static dev.tilework.grid.Direction.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.coach.Coach;
import dev.tilework.coach.Players;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Move;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestInstance.Lifecycle;

@TestInstance(Lifecycle.PER_CLASS)
class ReviewTest {
    private static final Budget QUICK = Budget.nodes(3000);
    private static final Board ENDGAME = Board.parse("16384 8192 4096 2048/128 256 512 1024/64 16 8 4/2 0 0 2");
    private static final History RANDOM = Players.play(Game.start(Rules.CLASSIC, Games.FOUR, 1), Players.random(), 500);

    private final Coach coach = Coach.withoutCache();
    private final Review randomReview = review(RANDOM);

    @Test
    void perfectPlayOnASmallBoardGetsFullMarksAndRandomPlayDoesNot() {
        Game start = Game.start(Rules.CLASSIC, new Size(2, 3), 2);

        assertThat(review(coached(start, 200)).accuracy()).hasValue(100);
        assertThat(review(Players.play(start, Players.random(), 200)).accuracy().orElseThrow())
                .isLessThan(60);
    }

    @Test
    void perfectPlayInAnEndgameGetsFullMarks() {
        Review review = review(coached(Game.from(Rules.CLASSIC, ENDGAME, 0, 1), 10));

        assertThat(review.verdict(0).advice().unit()).isEqualTo(Advice.Unit.CHANCE);
        assertThat(review.accuracy()).hasValue(100);
    }

    @Test
    void ratesRandomPlayFarBelowTheCoachs() {
        assertThat(review(coached(RANDOM.start(), 200)).accuracy().orElseThrow())
                .isGreaterThan(92);
        assertThat(randomReview.accuracy().orElseThrow()).isLessThan(70);
    }

    @Test
    void accuracyFollowsTheShareOfTestingMovesThatWereSound() {
        double errors = randomReview.errors().count();
        double sound = 100 * (1 - errors / randomReview.testingMoves().count());

        assertThat(randomReview.accuracy().orElseThrow()).isBetween(sound - 25, sound + 5);
    }

    @Test
    void everyErrorIsOneThatAStudyFindsToo() {
        Review review = randomReview;

        assertThat(review.errors().toArray()).isNotEmpty();
        review.errors().forEach(move -> {
            Advice studied = coach.study(RANDOM.seek(move).current().board(), Rules.CLASSIC, Progress.UNWATCHED)
                    .orElseThrow();
            assertThat(studied.best()).contains(review.verdict(move).best());
            assertThat(studied.grade(review.verdict(move).played())).isEqualTo(review.grade(move));
        });
    }

    @Test
    void aBlunderIsATurningPointWhereTheGraphFalls() {
        Game tight = Game.from(Rules.CLASSIC, Board.parse("2 8 2 2/4 32 16 4/128 64 32 8/2 128 64 16"), 0, 1);
        Review blundered = review(Players.then(History.of(tight), LEFT));

        assertThat(blundered.grade(0)).contains(Grade.BLUNDER);
        assertThat(blundered.turningPoints()).containsExactly(0);
        assertThat(blundered.graphLevel(0)).isLessThan(0.2);
        assertThat(review(Players.then(History.of(tight), RIGHT)).graphLevel(0)).isGreaterThan(0.8);
    }

    @Test
    void oneSlipInALostPositionDoesNotSinkAGame() {
        History game = coached(Game.start(Rules.CLASSIC, new Size(2, 3), 2), 200);
        Review perfect = review(game);
        int last = IntStream.range(0, game.cursor())
                .filter(move -> perfect.verdict(move).advice().sharesLost().values().stream()
                        .anyMatch(lost -> lost > 0.01))
                .max()
                .orElseThrow();
        List<RatedMove> moves = perfect.verdict(last).advice().moves();

        assertThat(review(Players.then(
                                game.seek(last), moves.get(moves.size() - 1).direction()))
                        .accuracy()
                        .orElseThrow())
                .isBetween(90.0, 99.9);
    }

    @Test
    void aGradeDoesNotDependOnTheTileThatCame() {
        History start = History.of(Game.from(Rules.CLASSIC, Board.parse("64 32 8 0/16 4 0 0/2 0 0 0/0 0 0 0"), 0, 1));

        assertThat(review(start.then(new Move(DOWN, new Tile(new Cell(0, 3), 2), 0)))
                        .verdict(0))
                .isEqualTo(review(start.then(new Move(DOWN, new Tile(new Cell(0, 0), 4), 0)))
                        .verdict(0));
    }

    @Test
    void whereTheCoachIsUnsureThereIsNoAccuracy() {
        Review review = review(Players.play(Game.start(Rules.CLASSIC, new Size(6, 6), 1), Players.random(), 20));

        assertThat(review.accuracy()).isEmpty();
        assertThat(review.turningPoints()).isEmpty();
    }

    @Test
    void accuracyCanBeAskedOfSomeMovesOnly() {
        Review review = randomReview;

        assertThat(review.accuracy(move -> review.grade(move).equals(Optional.of(Grade.BEST))))
                .hasValue(100);
        assertThat(review.accuracy(move -> false)).isEmpty();
    }

    @Test
    void canBeGivenUp() {
        assertThat(coach.review(RANDOM, share -> share < 0.2)).isEmpty();
    }

    @Test
    void readsBackAsItWasWrittenAndNotAtAllIfDamaged() throws IOException {
        Review review = review(Players.play(Game.from(Rules.CLASSIC, ENDGAME, 0, 1), Players.random(), 30));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        review.write(out);
        byte[] bytes = out.toByteArray();
        Review read = Review.read(new ByteArrayInputStream(bytes)).orElseThrow();

        assertThat(IntStream.range(0, review.moves())).isNotEmpty().allSatisfy(move -> {
            assertThat(read.verdict(move)).isEqualTo(review.verdict(move));
            assertThat(read.graphLevel(move)).isEqualTo(review.graphLevel(move));
        });
        assertThat(Review.read(new ByteArrayInputStream(bytes, 0, bytes.length - 1)))
                .isEmpty();
        bytes[bytes.length / 2] ^= 1;
        assertThat(Review.read(new ByteArrayInputStream(bytes))).isEmpty();
    }

    private History coached(Game start, int moves) {
        return Players.play(start, Players.coached(coach.player(QUICK)), moves);
    }

    private Review review(History game) {
        return coach.review(game, Progress.UNWATCHED).orElseThrow();
    }
}
