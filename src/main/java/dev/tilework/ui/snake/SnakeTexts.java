package dev.tilework.ui.snake;

import dev.tilework.history.Standing;
import dev.tilework.snake.Mazes;
import dev.tilework.snake.SnakeGame;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.ui.game.session.Result;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.text.SnakeNames;
import dev.tilework.ui.kit.text.StandingText;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * One player's game in words.
 *
 * @param scoreToBeat the best before this game, which is 0 if there was none
 */
record SnakeTexts(SnakeGame game, long scoreToBeat, Messages messages) {
    boolean isNewBest() {
        return scoreToBeat > 0 && game.score() > scoreToBeat;
    }

    Scoreboard scoreboard(boolean triedToReverse) {
        String best = messages.number(Math.max(scoreToBeat, game.score()));
        return new Scoreboard(
                new SnakeNames(messages).name(game.options()),
                new Scoreboard.Tally(messages.get("score"), messages.number(game.score()), false),
                new Scoreboard.Tally(messages.get(isNewBest() ? "newBestCaption" : "best"), best, isNewBest()),
                effort(),
                goal(),
                share(),
                messages.get(triedToReverse ? "noReversing" : "steerToStart"),
                messages.get("newGame"));
    }

    Ending ending(Optional<Standing> standing) {
        boolean won = game.status() == SnakeGame.Status.WON;
        boolean leadsOn = won && Mazes.after(game.options()).isPresent();
        return new Ending(
                foodsToClear().isPresent() ? mazeResult(won) : result(standing),
                won,
                won || (isNewBest() && foodsToClear().isEmpty()),
                messages.get(leadsOn ? "nextMaze" : "playAgain"),
                messages.get(leadsOn ? "enterGoesOn" : "enterPlaysAgain"));
    }

    private Result result(Optional<Standing> standing) {
        Optional<StandingText> place = standing.map(found -> new StandingText(found, messages));
        return new Result(
                cause(),
                messages.number(game.score()),
                place.map(StandingText::rank).orElse(""),
                place.map(StandingText::distance).orElseGet(this::effort));
    }

    private Result mazeResult(boolean cleared) {
        String eaten = game.eaten() + " / " + foodsToClear().orElseThrow();
        if (!cleared) {
            return new Result(cause(), eaten, goal(), effort());
        }
        String next = Mazes.after(game.options())
                .map(SnakeOptions::field)
                .map(field -> messages.get("mazeOpened", messages.name(field)))
                .orElse(messages.get("mazesDone"));
        return new Result(messages.get("mazeCleared"), eaten, next, effort());
    }

    private String cause() {
        return messages.get(
                game.status() == SnakeGame.Status.WON ? "snakeWon" : game.hitWall() ? "hitWall" : "hitItself");
    }

    private String effort() {
        return Figures.joined(messages.get("lengthIs", game.length()), Figures.clock(game.playMillis()));
    }

    private String goal() {
        if (foodsToClear().isPresent()) {
            return messages.count("applesToGo", foodsToClear().getAsInt() - game.eaten());
        }
        if (scoreToBeat == 0) {
            return "";
        }
        if (isNewBest()) {
            return messages.get("newBest");
        }
        return game.score() == scoreToBeat
                ? messages.get("levelWithBest")
                : messages.get("shortOfBest", messages.number(scoreToBeat - game.score()));
    }

    private OptionalDouble share() {
        if (foodsToClear().isPresent()) {
            return OptionalDouble.of((double) game.eaten() / foodsToClear().getAsInt());
        }
        return scoreToBeat == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(Math.min(1, (double) game.score() / scoreToBeat));
    }

    private OptionalInt foodsToClear() {
        return game.plan().foodsToClear();
    }
}
