package dev.tilework.ui.snake;

import dev.tilework.history.Kind;
import dev.tilework.snake.SnakeGame;
import dev.tilework.ui.text.Figures;
import dev.tilework.ui.text.GameNames;
import dev.tilework.ui.text.Messages;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;

/** The words and figures around Snake's field. */
record SnakeTexts(SnakeViewModel model, Messages messages) {
    ObservableValue<String> kind() {
        return following(game -> new GameNames(messages).name(new Kind.Snake(game.options())));
    }

    ObservableValue<String> score() {
        return following(game -> messages.number(game.score()));
    }

    ObservableValue<String> best() {
        return following(game -> messages.number(model.best()));
    }

    ObservableValue<String> progress() {
        return following(
                game -> Figures.joined(messages.get("lengthIs", game.length()), Figures.clock(game.playMillis())));
    }

    ObservableValue<String> outcome() {
        return following(this::outcomeOf);
    }

    ObservableValue<String> detail() {
        return following(game -> Figures.joined(
                messages.get("scoreIs", messages.number(game.score())),
                messages.get("lengthIs", game.length()),
                model.isNewBest() ? messages.get("newBest") : messages.get("bestIs", messages.number(model.best()))));
    }

    ObservableValue<String> banner() {
        return messages.bind(this::bannerText, model.state(), model.countdown());
    }

    ObservableValue<String> pauseButton() {
        return messages.bind(
                () -> messages.get(model.state().getValue() == SnakeViewModel.State.PAUSED ? "resume" : "pause"),
                model.state());
    }

    ObservableValue<String> announcement() {
        return messages.bind(
                () -> model.game().over()
                        ? outcomeOf(model.game())
                        : Figures.joined(messages.get("snake"), bannerText()),
                model.state());
    }

    private ObservableValue<String> following(Function<SnakeGame, String> text) {
        return messages.bind(() -> text.apply(model.game()), model.lastStep());
    }

    private String outcomeOf(SnakeGame game) {
        if (game.status() == SnakeGame.Status.WON) {
            return messages.get("snakeWon");
        }
        return messages.get(
                game.size().contains(game.neighbour(game.head(), game.heading())) ? "hitItself" : "hitWall");
    }

    private String bannerText() {
        return switch (model.state().getValue()) {
            case WAITING -> messages.get("steerToStart");
            case PAUSED -> messages.get("pausedHint");
            case COUNTING_DOWN -> String.valueOf(model.countdown().getValue());
            case RUNNING, OVER -> "";
        };
    }
}
