package dev.tilework.app;

import dev.tilework.settings.AnimationSpeed;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.input.GestureInput;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.study.board.BoardWiring;
import dev.tilework.ui.study.learn.ExerciseView;
import dev.tilework.ui.study.learn.LearnView;
import dev.tilework.ui.study.practice.DrillView;
import dev.tilework.ui.study.practice.PositionsView;
import dev.tilework.ui.study.practice.PracticeView;
import java.util.function.Supplier;

/** Makes the screens of the practice board and of Learn. */
final class LearnScreens {
    private final Wiring shared;
    private final LearnModels models;
    private final BoardWiring boards;

    LearnScreens(Wiring shared, GestureInput gestures, Supplier<AnimationSpeed> speed) {
        this.shared = shared;
        models = new LearnModels(shared);
        boards = new BoardWiring(gestures, speed, shared.speaker, shared.messages);
    }

    Screen make(Page page) {
        Messages messages = shared.messages;
        return switch (page) {
            case PRACTICE -> new PracticeView(models.practice(), boards, shared.exporter, shared.navigator, messages);
            case POSITIONS -> new PositionsView(models.positions(), messages);
            case LEARN -> new LearnView(models.learn(), messages);
            case LESSON -> new ExerciseView(models.lesson(), boards, shared.practice, messages);
            case PUZZLE -> new ExerciseView(models.puzzle(), boards, shared.practice, messages);
            case DRILL -> new DrillView(models.drill(), boards, shared.practice, messages);
            default -> throw new IllegalArgumentException(page + " is no page of practice or of Learn.");
        };
    }
}
