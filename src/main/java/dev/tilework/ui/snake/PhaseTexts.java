package dev.tilework.ui.snake;

import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.snake.pace.Pacer;
import dev.tilework.ui.snake.pace.Phase;
import java.util.Optional;
import javafx.beans.value.ObservableValue;

/** What is said while the field stands still. */
record PhaseTexts(
        Pacer pacer,
        ObservableValue<Scoreboard> scoreboard,
        ObservableValue<Optional<Ending>> ending,
        Messages messages) {
    ObservableValue<String> prompt() {
        return messages.bind(this::promptText, pacer.phase(), pacer.countdown(), scoreboard);
    }

    ObservableValue<String> pauseButton() {
        return messages.bind(() -> messages.get(pacer.is(Phase.PAUSED) ? "resume" : "pause"), pacer.phase());
    }

    ObservableValue<String> announcement() {
        return messages.bind(
                () -> ending.getValue()
                        .map(Ending::result)
                        .map(result -> Figures.joined(result.caption(), result.figure(), result.headline()))
                        .orElseGet(() -> pacer.is(Phase.COUNTING_DOWN)
                                ? promptText()
                                : Figures.joined(messages.get("snake"), promptText())),
                pacer.phase(),
                pacer.countdown(),
                scoreboard,
                ending);
    }

    private String promptText() {
        return switch (pacer.phase().get()) {
            case WAITING -> scoreboard.getValue().startPrompt();
            case PAUSED -> messages.get("pausedHint");
            case COUNTING_DOWN -> messages.number(pacer.countdown().get());
            case RUNNING, OVER -> "";
        };
    }
}
