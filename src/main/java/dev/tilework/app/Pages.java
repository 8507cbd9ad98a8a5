package dev.tilework.app;

import dev.tilework.history.Kind;
import dev.tilework.settings.AnimationSpeed;
import dev.tilework.settings.Setting;
import dev.tilework.storage.GameShelf;
import dev.tilework.storage.Store;
import dev.tilework.twenty48.Board;
import dev.tilework.ui.game.daily.DailyView;
import dev.tilework.ui.game.daily.DailyViewModel;
import dev.tilework.ui.game.home.HomeView;
import dev.tilework.ui.game.home.HomeViewModel;
import dev.tilework.ui.game.picker.NewGameView;
import dev.tilework.ui.game.picker.NewGameViewModel;
import dev.tilework.ui.game.play.Autoplay;
import dev.tilework.ui.game.play.EndingViewModel;
import dev.tilework.ui.game.play.Guard;
import dev.tilework.ui.game.play.Moments;
import dev.tilework.ui.game.play.PlayModels;
import dev.tilework.ui.game.play.PlayTexts;
import dev.tilework.ui.game.play.PlayView;
import dev.tilework.ui.game.play.PlayViewModel;
import dev.tilework.ui.game.play.Splits;
import dev.tilework.ui.game.play.Tutorial;
import dev.tilework.ui.game.session.BoardSession;
import dev.tilework.ui.game.session.GameSession;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.input.GestureInput;
import dev.tilework.ui.kit.preferences.Preferences;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.library.games.GameActions;
import dev.tilework.ui.library.games.LibraryView;
import dev.tilework.ui.library.games.LibraryViewModel;
import dev.tilework.ui.library.games.PreviewViewModel;
import dev.tilework.ui.library.stats.StatisticsView;
import dev.tilework.ui.library.stats.StatisticsViewModel;
import dev.tilework.ui.settings.general.LetterChoice;
import dev.tilework.ui.settings.general.SettingsView;
import dev.tilework.ui.settings.general.SettingsViewModel;
import dev.tilework.ui.settings.help.HelpView;
import dev.tilework.ui.settings.keys.KeysView;
import dev.tilework.ui.settings.keys.KeysViewModel;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.PageModel;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.shell.window.Screens.Row;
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
import dev.tilework.ui.study.advice.Adviser;
import dev.tilework.ui.study.advice.Consultation;
import dev.tilework.ui.study.analysis.Examiner;
import dev.tilework.ui.study.form.Authorship;
import dev.tilework.ui.study.form.GameNotes;
import dev.tilework.ui.study.task.NextStep;
import java.util.function.BiFunction;
import java.util.function.LongSupplier;

/** The table from routes to screens. Each row makes a view model, and says how to make its view. */
final class Pages {
    private final Wiring shared;
    private final Store store;
    private final GameShelf games;
    private final Navigator navigator;
    private final Messages messages;
    private final Timekeeper time;
    private final LongSupplier seeds;

    Pages(Wiring shared) {
        this.shared = shared;
        store = shared.store;
        games = store.games();
        navigator = shared.navigator;
        messages = shared.messages;
        time = shared.environment.time();
        seeds = shared.environment.seeds();
    }

    Row<?> rowFor(Route route) {
        return route instanceof Page page ? rowFor(page) : withArgument(route);
    }

    private Row<?> rowFor(Page page) {
        return switch (page) {
            case PLAY -> play();
            case HOME -> home();
            case NEW_GAME ->
                row(new NewGameViewModel(shared.starter, shared.game, games, shared.disk, messages), NewGameView::new);
            case SNAKE ->
                snake(new SnakeViewModel(
                        shared.snake(), navigator, shared.pastGames, seeds, time, shared.speaker, messages));
            case SNAKE_DUEL ->
                snake(new DuelViewModel(
                        navigator, seeds, shared.keymap, shared.appearance.theme(), shared.speaker, messages));
            case NEW_SNAKE -> row(new NewSnakeViewModel(shared.snake(), navigator, messages), NewSnakeView::new);
            case CUSTOM_SNAKE -> row(new CustomSnakeViewModel(shared.snake(), messages), CustomSnakeView::new);
            case LIBRARY -> library();
            case STATISTICS -> statistics();
            case LEARN -> new StudyPages(shared, this).learn();
            case SETTINGS ->
                row(
                        new SettingsViewModel(
                                shared.preferences,
                                new LetterChoice(shared.keymap, shared.preferences, shared.notices, messages),
                                shared.coach(),
                                shared.longJobs,
                                shared.speaker,
                                navigator,
                                messages),
                        SettingsView::new);
            case KEYS ->
                row(
                        new KeysViewModel(
                                shared.keymap, shared.preferences.property(Setting.KEYS), shared.notices, messages),
                        KeysView::new);
            case HELP ->
                new Row<>(
                        PageModel.NONE,
                        none -> new HelpView(shared.keymap, () -> navigator.open(Page.LEARN), messages));
        };
    }

    private Row<?> withArgument(Route route) {
        if (route instanceof Route.Daily) {
            return row(
                    new DailyViewModel(
                            shared.pastGames,
                            new GameNotes(store),
                            shared.starter,
                            navigator,
                            shared.sharing(),
                            time,
                            messages),
                    DailyView::new);
        } else if (route instanceof Route.SnakeReplay) {
            return new Row<>(
                    new SnakeReplayViewModel(shared.exporter(), shared.speaker, messages),
                    model -> new SnakeReplayView(
                            model, () -> shared.appearance.speed() != AnimationSpeed.NONE, messages));
        }
        return new StudyPages(shared, this).rowFor(route);
    }

    private Row<?> play() {
        GameSession game = shared.game;
        Preferences preferences = shared.preferences;
        Adviser adviser = adviser(game);
        PlayViewModel play = new PlayViewModel(
                game,
                shared.starter,
                navigator,
                shared.assistance,
                adviser,
                new Guard(
                        game,
                        preferences.property(Setting.COACHED_GAME),
                        adviser.viewpoints(),
                        new Consultation(shared::coach, shared.hints),
                        time),
                (id, move) -> shared.disk.run(() -> new Authorship(store).helped(id, move)),
                new Autoplay(game, shared::coach, shared.longJobs, time),
                new Moments(game, shared.pastGames, preferences.property(Setting.LARGEST_TILE), shared.speaker),
                time);
        PlayModels models = new PlayModels(
                play,
                new PlayTexts(play, shared.pastGames, messages),
                new Tutorial(game, preferences.property(Setting.TUTORIAL), messages),
                new Splits(game, shared.pastGames, preferences.property(Setting.SPLITS), messages),
                () -> new EndingViewModel(play, shared.pastGames, shared.analyst(), shared.sharing(), time, messages),
                this::copy);
        return new Row<>(models, model -> new PlayView(model, gestures(), shared.appearance::speed, messages));
    }

    private Row<?> home() {
        return row(
                new HomeViewModel(
                        shared.game,
                        shared.starter,
                        shared.snake(),
                        games,
                        () -> NextStep.read(store, time.now()),
                        shared.disk,
                        navigator,
                        time,
                        messages),
                HomeView::new);
    }

    private Row<?> statistics() {
        return row(
                new StatisticsViewModel(
                        games,
                        new Authorship(store),
                        shared.playerLevel(),
                        new Examiner(shared.coach(), store),
                        shared.disk,
                        shared.longJobs,
                        navigator,
                        this::kindInPlay,
                        messages),
                StatisticsView::new);
    }

    private Row<?> library() {
        GameActions actions =
                new GameActions(games, shared.disk, navigator, shared.starter, shared.snake(), shared.sharing());
        return new Row<>(
                new LibraryViewModel(games, new GameNotes(store), shared.disk, actions, shared.notices, messages, time),
                model -> new LibraryView(model, new PreviewViewModel(games, shared.disk, messages), messages));
    }

    private Row<?> snake(SnakeScreenModel game) {
        return new Row<>(game, model -> new SnakeView(model, gestures(), shared.appearance::speed, messages));
    }

    <M extends PageModel> Row<M> row(M model, BiFunction<M, Messages, Screen> view) {
        return new Row<>(model, made -> view.apply(made, messages));
    }

    Adviser adviser(BoardSession board) {
        return new Adviser(board, shared.playerLevel(), shared::coach, shared.hints, shared.longJobs);
    }

    GestureInput gestures() {
        return new GestureInput(time::millis, () -> shared.preferences.get(Setting.TRACKPAD));
    }

    void copy(Board position) {
        shared.exporter().copyPosition(position);
    }

    private Kind kindInPlay() {
        return navigator.game() == Page.SNAKE
                ? new Kind.Snake(shared.snake().options())
                : Kind.Tiles.of(shared.game.game());
    }
}
