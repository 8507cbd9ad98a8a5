package dev.tilework.app;

import dev.tilework.coach.Coach;
import dev.tilework.settings.Setting;
import dev.tilework.storage.GameShelf;
import dev.tilework.storage.StorageEvent;
import dev.tilework.storage.Store;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.game.session.Assistance;
import dev.tilework.ui.game.session.Dealer;
import dev.tilework.ui.game.session.Filing;
import dev.tilework.ui.game.session.GameSession;
import dev.tilework.ui.game.session.GameStarter;
import dev.tilework.ui.game.session.MoveSounds;
import dev.tilework.ui.game.session.PastGames;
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
import dev.tilework.ui.shell.notices.FailureReport;
import dev.tilework.ui.shell.notices.Notices;
import dev.tilework.ui.shell.notices.StorageWarnings;
import dev.tilework.ui.shell.window.Screens;
import dev.tilework.ui.study.analysis.Analyst;
import dev.tilework.ui.study.analysis.Examiner;
import dev.tilework.ui.study.form.PlayerLevel;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;

/**
 * Makes, once, each thing that screens share: at the start what the first frame needs, and the rest when it is first
 * asked for. No class of the window is given this, only what it uses of it.
 */
public final class Wiring {
    public final Store store;
    public final Environment environment;
    public final Preferences preferences;
    public final Messages messages;
    public final Navigator navigator;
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
    public final Assistance assistance;
    public final Screens screens = new Screens(route -> new Pages(this).rowFor(route));

    private final StartingGames opening;
    private final Filing filing;
    private final IntegerProperty recounts = new SimpleIntegerProperty();
    private final Map<Class<?>, Object> made = new HashMap<>();

    public Wiring(Store store, StartingGames opening, Environment environment) {
        this.store = store;
        this.opening = opening;
        this.environment = environment;
        Threads threads = environment.threads();
        GameShelf shelf = store.games();
        preferences = new Preferences(store);
        opening.request().language().ifPresent(language -> preferences.override(Setting.LANGUAGE, language));
        messages = new Messages(preferences.property(Setting.LANGUAGE), environment.locale());
        navigator = new Navigator(opening.page());
        notices = new Notices(environment.time());
        warnings = new StorageWarnings(notices, messages);
        store.events().listen(event -> threads.ui().execute(() -> hear(event)));
        failures = new FailureReport(notices, messages, store::log);
        Consumer<Throwable> tell = failures::tell;
        disk = new Worker(threads.disk(), threads.ui(), tell);
        hints = new Worker(threads.hints(), threads.ui(), tell);
        longJobs = new Worker(threads.longJobs(), threads.ui(), tell);
        appearance = new Appearance(preferences, environment.appearance(), longJobs, environment.time());
        chooseTheLook();
        speaker = environment
                .speakerAt()
                .apply(() -> preferences.isOn(Setting.SOUND) ? preferences.get(Setting.VOLUME) / 100.0 : 0);
        keymap = preferences
                .property(Setting.KEYS)
                .flatMap(rebound -> preferences
                        .property(Setting.LETTER_KEYS)
                        .map(letters -> new Keymap(Keymap.isMac(), letters, rebound)));
        pastGames = new PastGames(shelf, disk, recounts);
        filing = new Filing(shelf, disk, notices, messages);
        game = new GameSession(opening.tiles());
        starter = new GameStarter(
                game, new Dealer(shelf, environment.seeds(), environment.time()), filing, shelf, disk, navigator);
        assistance = new Assistance(game, preferences, notices, messages);
        MoveSounds.follow(game.board(), speaker);

        navigator.visit().subscribe(visit -> {
            notices.dismissRemark();
            screens.show(visit);
        });
        opening.request()
                .file()
                .ifPresent(
                        file -> importer().open(file, opening.request().rules().orElse(Rules.CLASSIC)));
    }

    public Coach coach() {
        return once(Coach.class, () -> new Coach(opening.request().folder().cache()));
    }

    public SnakeSession snake() {
        return once(
                SnakeSession.class,
                () -> new SnakeSession(
                        opening.snake(), preferences.property(Setting.SNAKE), store.games(), filing, navigator));
    }

    public Exporter exporter() {
        return once(Exporter.class, () -> new Exporter(environment.desktop(), disk, notices, messages));
    }

    public Sharing sharing() {
        return once(
                Sharing.class,
                () -> new Sharing(
                        exporter(),
                        result -> ResultPictureView.paint(
                                result, appearance.theme().getValue()),
                        notices,
                        messages));
    }

    public Importer importer() {
        return once(
                Importer.class,
                () -> new Importer(
                        environment.desktop(),
                        new ImportTarget(store.games(), game, environment.seeds(), environment.time()),
                        longJobs,
                        environment.time(),
                        navigator,
                        notices,
                        messages));
    }

    public QuitGuard quitGuard() {
        return once(QuitGuard.class, () -> new QuitGuard(store, environment.desktop(), longJobs, notices, messages));
    }

    public PlayerLevel playerLevel() {
        return once(PlayerLevel.class, () -> new PlayerLevel(store, this::coach, preferences, longJobs));
    }

    public Analyst analyst() {
        return once(
                Analyst.class,
                () -> new Analyst(new Examiner(coach(), store), playerLevel(), assistance, longJobs, navigator));
    }

    private <T> T once(Class<T> type, Supplier<T> make) {
        if (!made.containsKey(type)) {
            made.put(type, make.get());
        }
        return type.cast(made.get(type));
    }

    private void hear(StorageEvent event) {
        if (event instanceof StorageEvent.BestsChanged) {
            recounts.set(recounts.get() + 1);
        } else {
            warnings.report(event);
        }
    }

    private void chooseTheLook() {
        if (opening.newPlayer()) {
            preferences.welcome();
        }
        opening.request().theme().ifPresent(theme -> preferences.override(Setting.THEME, theme));
    }
}
