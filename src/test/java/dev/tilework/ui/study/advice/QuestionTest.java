package dev.tilework.ui.study.advice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.coach.Coach;
import dev.tilework.coach.level.Corner;
import dev.tilework.coach.level.Home;
import dev.tilework.coach.level.Level;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QuestionTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void theCoachPlaysOnInThePlayersOwnCorner(int seed) {
        Game game = Game.from(Rules.CLASSIC, Board.parse("0 0 0 0/2 0 0 0/8 4 0 0/128 32 8 2"), 0, seed);
        Home home = new Home(Corner.BOTTOM_LEFT, false);

        Question.PlayOn line = new Question.PlayOn(game, 10, new Viewpoint(Level.Rated.NEWCOMER, home));

        assertThat(line.put(Coach.withoutCache(), Progress.UNWATCHED).orElseThrow())
                .hasSize(10)
                .allMatch(turn -> home.holdsLargest(turn.after().board()));
    }
}
