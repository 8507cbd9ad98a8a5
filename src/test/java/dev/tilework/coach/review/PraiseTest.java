package dev.tilework.coach.review;

import static dev.tilework.grid.Direction.LEFT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.coach.Coach;
import dev.tilework.coach.Players;
import dev.tilework.coach.advice.Budget;
import dev.tilework.grid.Size;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Rules;
import org.junit.jupiter.api.Test;

class PraiseTest {
    private final Coach coach = Coach.withoutCache();

    @Test
    void perfectPlayMakesNoMistakes() {
        History game = Players.play(
                Game.start(Rules.CLASSIC, new Size(2, 3), 1), Players.coached(coach.player(Budget.nodes(1))), 100);

        assertThat(Praise.find(game, review(game), move -> true)).containsInstanceOf(Praise.NoMistakes.class);
    }

    @Test
    void onlyThePlayersOwnMovesEarnPraise() {
        History game = Players.play(
                Game.start(Rules.CLASSIC, new Size(2, 3), 1), Players.coached(coach.player(Budget.nodes(1))), 100);
        Review review = review(game);

        assertThat(Praise.find(game, review, move -> false)).isEmpty();
        assertThat(Praise.find(game, review, move -> move < 8)).containsInstanceOf(Praise.BestRun.class);
    }

    @Test
    void aTileThatStayedInItsCornerIsPraised() {
        Board board = Board.parse("0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/2 0 0 0 0/1024 512 256 128 64");
        History game = Players.play(Game.from(Rules.CLASSIC, board, 0, 1), Players.cornerHabit(), 30);

        assertThat(Praise.find(game, review(game), move -> true)).contains(new Praise.KeptCorner(1024, 1));
    }

    @Test
    void evenAShortGameHasMadeATile() {
        History game = Players.then(History.of(Game.from(Rules.CLASSIC, Board.parse("8 8 0/0 0 2"), 0, 1)), LEFT);

        assertThat(Praise.find(game, review(game), move -> true)).contains(new Praise.MadeTile(16));
    }

    private Review review(History game) {
        return coach.review(game, Progress.UNWATCHED).orElseThrow();
    }
}
