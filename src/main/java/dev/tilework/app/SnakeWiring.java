package dev.tilework.app;

import dev.tilework.settings.AnimationSpeed;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.input.GestureInput;
import dev.tilework.ui.kit.input.Keymap;
import dev.tilework.ui.kit.input.Keystroke;
import dev.tilework.ui.snake.DuelViewModel;
import dev.tilework.ui.snake.SnakeScreenModel;
import dev.tilework.ui.snake.SnakeView;
import dev.tilework.ui.snake.SnakeViewModel;
import dev.tilework.ui.snake.picker.CustomSnakeView;
import dev.tilework.ui.snake.picker.CustomSnakeViewModel;
import dev.tilework.ui.snake.picker.NewSnakeView;
import dev.tilework.ui.snake.picker.NewSnakeViewModel;
import dev.tilework.ui.snake.replay.SnakeReplayView;
import dev.tilework.ui.snake.replay.SnakeReplayViewModel;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes Snake's screens, and their view models, which need no window. */
public record SnakeWiring(Wiring shared) {
    public SnakeViewModel game() {
        return new SnakeViewModel(
                shared.snake,
                shared.snakeReplays,
                shared.pastGames,
                shared.environment.seeds(),
                shared.environment.time(),
                shared.speaker,
                shared.messages);
    }

    public DuelViewModel duel() {
        return new DuelViewModel(
                shared.navigator,
                shared.environment.seeds(),
                shared.keymap.map(SnakeWiring::letterKeys),
                shared.speaker,
                shared.messages);
    }

    public NewSnakeViewModel picker() {
        return new NewSnakeViewModel(shared.snake, shared.navigator, shared.messages);
    }

    public CustomSnakeViewModel custom() {
        return new CustomSnakeViewModel(shared.snake, shared.messages);
    }

    public SnakeReplayViewModel replay() {
        return new SnakeReplayViewModel(shared.snakeReplays, shared.exporter, shared.speaker, shared.messages);
    }

    Screen gameScreen(GestureInput gestures) {
        return screenFor(game(), gestures);
    }

    Screen duelScreen(GestureInput gestures) {
        return screenFor(duel(), gestures);
    }

    Screen pickerScreen() {
        return new NewSnakeView(picker(), shared.messages);
    }

    Screen customScreen() {
        return new CustomSnakeView(custom(), shared.messages);
    }

    Screen replayScreen() {
        return new SnakeReplayView(replay(), () -> shared.appearance.speed() != AnimationSpeed.NONE, shared.messages);
    }

    private static String letterKeys(Keymap keymap) {
        return Stream.of(Command.UP, Command.LEFT, Command.DOWN, Command.RIGHT)
                .flatMap(command -> keymap.keysOf(command).stream().limit(1))
                .map(Keystroke::label)
                .collect(Collectors.joining(" "));
    }

    private Screen screenFor(SnakeScreenModel model, GestureInput gestures) {
        return new SnakeView(model, gestures, shared.appearance::speed, shared.messages);
    }
}
