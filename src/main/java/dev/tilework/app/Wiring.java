package dev.tilework.app;

import dev.tilework.cli.WindowRequest;
import dev.tilework.coach.Coach;
import dev.tilework.settings.Setting;
import dev.tilework.storage.GameShelf;
import dev.tilework.storage.Store;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.game.session.Assistance;
import dev.tilework.ui.game.session.Dealer;
import dev.tilework.ui.game.session.Filing;
import dev.tilework.ui.game.session.GameSession;
import dev.tilework.ui.game.session.GameStarter;
import dev.tilework.ui.game.session.MoveSounds;
import dev.tilework.ui.game.session.PastGames;
import dev.tilework.ui.game.session.PracticeSession;
import dev.tilework.ui.game.session.ReplaySession;
import dev.tilework.ui.game.session.SnakeReplaySession;
import dev.tilework.ui.game.session.SnakeSession;
import dev.tilework.ui.kit.input.Keymap;
import dev.tilework.ui.kit.preferences.Appearance;
import dev.tilework.ui.kit.preferences.Preferences;
import dev.tilework.ui.kit.sound.Speaker;
import dev.tilework.ui.kit.tasks.Threads;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.library.picture.ResultPictureView;
import dev.tilework.ui.library.transfer.Exporter;
import dev.tilework.ui.library.transfer.ImportTarget;
import dev.tilework.ui.library.transfer.Importer;
import dev.tilework.ui.library.transfer.QuitGuard;
import dev.tilework.ui.library.transfer.Sharing;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.notices.FailureReport;
import dev.tilework.ui.shell.notices.Notices;
import dev.tilework.ui.shell.notices.StorageWarnings;
import javafx.beans.value.ObservableValue;

/** Makes, once, each thing that screens share. No class of the window is given this, only what it uses of it. */
public final class Wiring {
    public final Store store;
    public final Environment environment;
    public final Preferences preferences;
    public final Messages messages;
    public final Navigator navigator = new Navigator();
    public final Notices notices;
    public final StorageWarnings warnings;
    public final FailureReport failures;
    public final Worker disk;
    public final Worker hints;
    public final Worker longJobs;
    public final Appearance appearance;
    public final Speaker speaker;
    public final ObservableValue<Keymap> keymap;
    public final PastGames pastGames;
    public final GameSession game;
    public final GameStarter starter;
    public final SnakeSession snake;
    public final SnakeReplaySession snakeReplays = new SnakeReplaySession(navigator);
    public final ReplaySession replays;
    public final PracticeSession practice = new PracticeSession(navigator);
    public final Assistance assistance;
    public final Exporter exporter;
    public final Sharing sharing;
    public final Importer importer;
    public final QuitGuard quitGuard;
    public final Coach coach;

    public Wiring(Store store, StartingGames games, Environment environment) {
        this.store = store;
        this.environment = environment;
        Threads threads = environment.threads();
        GameShelf shelf = store.games();
        preferences = new Preferences(store);
        messages = new Messages(preferences.property(Setting.LANGUAGE), environment.locale());
        notices = new Notices(environment.time());
        warnings = new StorageWarnings(notices, messages);
        store.events().listen(event -> threads.ui().execute(() -> warnings.report(event)));
        failures = new FailureReport(notices, messages, store::log);
        disk = new Worker(threads.disk(), threads.ui(), failures::tell);
        hints = new Worker(threads.hints(), threads.ui(), failures::tell);
        longJobs = new Worker(threads.longJobs(), threads.ui(), failures::tell);
        appearance = new Appearance(preferences, environment.appearance(), longJobs, environment.time());
        speaker = environment
                .speakerAt()
                .apply(() -> preferences.isOn(Setting.SOUND) ? preferences.get(Setting.VOLUME) / 100.0 : 0);
        keymap = preferences
                .property(Setting.KEYS)
                .flatMap(rebound -> preferences
                        .property(Setting.LETTER_KEYS)
                        .map(letters -> new Keymap(Keymap.isMac(), letters, rebound)));
        pastGames = new PastGames(shelf, disk);
        coach = new Coach(games.request().folder().cache());

        Dealer dealer = new Dealer(shelf, environment.seeds(), environment.time());
        Filing filing = new Filing(shelf, disk, notices, messages);
        game = new GameSession(games.tiles());
        starter = new GameStarter(game, dealer, filing, shelf, disk, navigator);
        snake = new SnakeSession(games.snake(), preferences.property(Setting.SNAKE), shelf, filing, navigator);
        replays = new ReplaySession(games.tiles(), navigator);
        assistance = new Assistance(game, preferences, notices, messages);
        exporter = new Exporter(environment.desktop(), disk, notices, messages);
        sharing = new Sharing(
                exporter,
                result -> ResultPictureView.paint(result, appearance.theme().getValue()),
                notices,
                messages);
        MoveSounds.follow(game.board(), speaker);
        importer = new Importer(
                environment.desktop(),
                new ImportTarget(dealer, game, practice, replays, snakeReplays),
                longJobs,
                navigator,
                notices,
                messages);
        quitGuard = new QuitGuard(store, environment.desktop(), longJobs, notices, messages);
        if (games.newPlayer()) {
            preferences.welcome();
        }
        obey(games.request(), games.page());
    }

    private void obey(WindowRequest request, Page first) {
        request.theme().ifPresent(theme -> preferences.override(Setting.THEME, theme));
        request.language().ifPresent(language -> preferences.override(Setting.LANGUAGE, language));
        navigator.open(first);
        request.file().ifPresent(file -> importer.open(file, request.rules().orElse(Rules.CLASSIC)));
    }
}
