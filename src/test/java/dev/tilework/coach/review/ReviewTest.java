package dev.tilework.coach.review;

import static dev.tilework.grid.Direction.DOWN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.coach.Coach;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.advice.Progress;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.history.Entry;
import dev.tilework.history.GameRecord;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Move;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ReviewTest {
    private static final Coach COACH = Coach.withoutCache();
    private static final Budget QUICK = Budget.nodes(3000);

    @Test
    void aReviewRatesRandomPlayFarBelowTheCoachs() {
        assertThat(review(coached(Games.fresh(Rules.CLASSIC, Games.FOUR, 1), 500))
                        .accuracy()
                        .orElseThrow())
                .isGreaterThan(90);
        assertThat(review(Games.played(1, 500)).accuracy().orElseThrow()).isLessThan(85);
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
        Review review = review(coached(record.then(Games.move(record, risky.get(), 0)), planted + 30));

        assertThat(review.grade(planted)).contains(Grade.BLUNDER);
        assertThat(review.turningPoints()).contains(planted);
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
    void aReviewCanBeGivenUp() {
        assertThat(COACH.review(Games.played(1, 50).history(), share -> share < 0.2))
                .isEmpty();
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
        return Games.coached(start, moves, COACH.player(QUICK));
    }

    private static Review review(GameRecord record) {
        return COACH.review(record.history(), Progress.UNWATCHED).orElseThrow();
    }
}
