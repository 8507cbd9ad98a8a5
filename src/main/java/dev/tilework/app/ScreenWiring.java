package dev.tilework.app;

import dev.tilework.settings.AnimationSpeed;
import dev.tilework.settings.Setting;
import dev.tilework.settings.Toggle;
import dev.tilework.ui.game.daily.DailyView;
import dev.tilework.ui.game.home.HomeView;
import dev.tilework.ui.game.picker.NewGameView;
import dev.tilework.ui.game.play.PlayView;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.input.GestureInput;
import dev.tilework.ui.kit.input.HeldKeys;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Look;
import dev.tilework.ui.kit.theme.Styles;
import dev.tilework.ui.library.games.LibraryView;
import dev.tilework.ui.library.stats.StatisticsView;
import dev.tilework.ui.settings.general.SettingsView;
import dev.tilework.ui.settings.help.HelpView;
import dev.tilework.ui.settings.keys.KeysView;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.window.Screens;
import dev.tilework.ui.shell.window.Shell;
import dev.tilework.ui.shell.window.WindowCommands;
import dev.tilework.ui.shell.window.WindowPlace;
import dev.tilework.ui.study.replay.ReplayView;
import dev.tilework.ui.study.review.SummaryView;
import dev.tilework.ui.study.review.TurningPointView;
import java.util.function.Supplier;
import javafx.scene.Scene;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Makes each screen from its view and view model, and puts them in a window. */
public final class ScreenWiring {
    private final Wiring shared;
    private final Messages messages;
    private final Timekeeper time;
    private final ModelWiring models;
    private final GestureInput gestures;
    private final Supplier<AnimationSpeed> speed;
    private @Nullable LearnScreens learn;

    public ScreenWiring(Wiring shared) {
        this.shared = shared;
        messages = shared.messages;
        time = shared.environment.time();
        models = new ModelWiring(shared);
        gestures = new GestureInput(time::millis, () -> shared.preferences.get(Setting.TRACKPAD));
        speed = shared.appearance::speed;
    }

    public void install(Stage stage) {
        // The guard answers in a later event, so the stage never closes inside the one that asked for it.
        Runnable quit = () -> shared.quitGuard.quit(stage::close);
        stage.setOnCloseRequest(request -> {
            request.consume();
            quit.run();
        });
        WindowCommands commands =
                new WindowCommands(stage, shared.navigator, shared.notices, shared.importer, shared.preferences, quit);
        Shell shell = new Shell(stage, new Screens(this::make), shared.navigator, shared.notices, commands);
        Scene scene = WindowPlace.sceneFor(
                stage, shell.frame(shared.warnings, messages), shared.preferences.property(Setting.WINDOW), time);
        Look.apply(scene, shared.appearance.theme(), messages.typefaces());
        shared.preferences
                .property(Setting.SOUND)
                .subscribe(sound -> Styles.toggle(scene.getRoot(), Styles.SILENT, sound == Toggle.OFF));
        stage.focusedProperty().subscribe(focused -> {
            if (focused) {
                shared.appearance.windowFocused();
            }
        });
        shell.run(scene, shared.keymap, new HeldKeys(time::millis));
    }

    private Screen make(Page page) {
        return switch (page) {
            case PLAY -> new PlayView(models.play(), gestures, speed, messages);
            case DAILY -> new DailyView(models.daily(), messages);
            case KEYS -> new KeysView(models.keys(), messages);
            case SNAKE -> new SnakeWiring(shared).gameScreen(gestures);
            case HOME -> new HomeView(models.home(), messages);
            case NEW_GAME -> new NewGameView(models.newGame(), messages);
            case NEW_SNAKE -> new SnakeWiring(shared).pickerScreen();
            case CUSTOM_SNAKE -> new SnakeWiring(shared).customScreen();
            case SNAKE_DUEL -> new SnakeWiring(shared).duelScreen(gestures);
            case SNAKE_REPLAY -> new SnakeWiring(shared).replayScreen();
            case LIBRARY -> new LibraryView(models.library(), models.preview(), messages);
            case STATISTICS -> new StatisticsView(models.statistics(), messages);
            case REVIEW -> new SummaryView(models.summary(), messages);
            case TURNING_POINT -> new TurningPointView(models.turningPoint(), gestures, speed, messages);
            case REPLAY -> new ReplayView(models.replay(), speed, messages);
            case PRACTICE, POSITIONS, LEARN, LESSON, PUZZLE, DRILL -> learn().make(page);
            case SETTINGS -> new SettingsView(models.settings(), messages);
            case HELP -> new HelpView(shared.keymap, messages);
        };
    }

    private LearnScreens learn() {
        if (learn == null) {
            learn = new LearnScreens(shared, gestures, speed);
        }
        return learn;
    }
}
