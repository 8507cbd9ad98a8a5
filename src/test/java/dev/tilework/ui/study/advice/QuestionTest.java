package dev.tilework.ui.study.advice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.coach.Coach;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.Warning;
import dev.tilework.coach.level.Corner;
import dev.tilework.coach.level.Home;
import dev.tilework.coach.level.Level;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Rules;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QuestionTest {
    @Test
    void aCoachedGameIsWarnedOfWhatAHintWarnsOf() {
        Coach coach = Coach.withoutCache();
        History game = Games.played(3, 100).history();
        int warnings = 0;

        for (int move = 0; move < game.length(); move++) {
            Board board = game.seek(move).current().board();
            Viewpoint viewpoint = new Viewpoint(Level.Rated.NEWCOMER, Home.of(board, Optional.empty()));
            Advice hint = coach.hint(board, Rules.CLASSIC, viewpoint.level(), viewpoint.home(), Budget.nodes(0));
            Optional<Warning> warning =
                    new Question.Warnings(board, Rules.CLASSIC, viewpoint).put(coach, Progress.UNWATCHED);

            assertThat(warning)
                    .isEqualTo(hint.best()
                            .filter(best -> !hint.warned().isEmpty())
                            .map(best -> new Warning(hint.warned(), best)));
            warnings += warning.isPresent() ? 1 : 0;
        }

        assertThat(warnings).isPositive();
    }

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
