package dev.tilework.app;

import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.learn.Puzzles;
import dev.tilework.settings.Setting;
import dev.tilework.storage.GameShelf;
import dev.tilework.storage.Journal;
import dev.tilework.ui.game.daily.DailyViewModel;
import dev.tilework.ui.game.home.HomeViewModel;
import dev.tilework.ui.game.picker.NewGameViewModel;
import dev.tilework.ui.game.play.Autoplay;
import dev.tilework.ui.game.play.EndingViewModel;
import dev.tilework.ui.game.play.Moments;
import dev.tilework.ui.game.play.PlayModels;
import dev.tilework.ui.game.play.PlayTexts;
import dev.tilework.ui.game.play.PlayViewModel;
import dev.tilework.ui.game.play.Splits;
import dev.tilework.ui.game.play.Tutorial;
import dev.tilework.ui.kit.preferences.Preferences;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.library.games.GameActions;
import dev.tilework.ui.library.games.LibraryViewModel;
import dev.tilework.ui.library.games.PreviewViewModel;
import dev.tilework.ui.library.stats.StatisticsViewModel;
import dev.tilework.ui.settings.general.SettingsViewModel;
import dev.tilework.ui.settings.keys.KeysViewModel;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.study.advice.Adviser;
import dev.tilework.ui.study.analysis.Analyst;
import dev.tilework.ui.study.analysis.Examiner;
import dev.tilework.ui.study.analysis.KeptReviews;
import dev.tilework.ui.study.replay.ReplayViewModel;
import dev.tilework.ui.study.review.BetterLine;
import dev.tilework.ui.study.review.SummaryViewModel;
import dev.tilework.ui.study.review.TurningPointViewModel;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Makes each screen's view model from the things that it uses. It needs no window. */
public final class ModelWiring {
    private final Wiring shared;
    private @Nullable Analyst analyst;

    public ModelWiring(Wiring shared) {
        this.shared = shared;
    }

    public PlayModels play() {
        Preferences preferences = shared.preferences;
        Adviser adviser = new Adviser(shared.game, shared.coach, shared.hints, shared.longJobs, time());
        Autoplay autoplay = new Autoplay(shared.game, shared.coach, shared.longJobs, time());
        Moments moments =
                new Moments(shared.game, shared.pastGames, preferences.property(Setting.LARGEST_TILE), shared.speaker);
        PlayViewModel play = new PlayViewModel(shared.starter, shared.assistance, adviser, autoplay, moments, time());
        return new PlayModels(
                play,
                new PlayTexts(play, games()::bests, shared.messages),
                new Tutorial(shared.game, preferences.property(Setting.TUTORIAL), shared.messages),
                new Splits(shared.game, shared.pastGames, preferences.property(Setting.SPLITS), shared.messages),
                () -> new EndingViewModel(play, shared.pastGames, shared.replays, shared.sharing, shared.messages),
                shared.exporter::copyPosition);
    }

    public DailyViewModel daily() {
        return new DailyViewModel(
                shared.pastGames, reviews(), shared.starter, shared.replays, shared.sharing, time(), shared.messages);
    }

    public SettingsViewModel settings() {
        return new SettingsViewModel(
                shared.preferences, shared.coach, shared.longJobs, shared.speaker, shared.navigator, shared.messages);
    }

    public KeysViewModel keys() {
        return new KeysViewModel(
                shared.keymap, shared.preferences.property(Setting.KEYS), shared.notices, shared.messages);
    }

    public HomeViewModel home() {
        // The library lies behind the menu. A listing now mends its index and warms the code that reads it.
        shared.disk.run(games()::list);
        return new HomeViewModel(
                shared.starter, shared.snake, shared.exporter, new Puzzles(shared.store), time(), shared.messages);
    }

    public NewGameViewModel newGame() {
        return new NewGameViewModel(shared.starter, games(), shared.disk, shared.messages);
    }

    public LibraryViewModel library() {
        GameActions actions = new GameActions(
                games(),
                shared.disk,
                shared.navigator,
                shared.starter,
                shared.snake,
                shared.replays,
                shared.snakeReplays,
                shared.sharing);
        return new LibraryViewModel(games(), reviews(), shared.disk, actions, shared.notices, shared.messages, time());
    }

    public PreviewViewModel preview() {
        return new PreviewViewModel(games(), shared.disk, shared.messages);
    }

    public StatisticsViewModel statistics() {
        return new StatisticsViewModel(games(), reviews(), shared.disk, this::kindInPlay, time(), shared.messages);
    }

    public ReplayViewModel replay() {
        ObjIntConsumer<Journal<GameRecord>> practiseFrom =
                (journal, moves) -> shared.assistance.giveIfUnfinished(journal, () -> {
                    shared.practice.open(journal.record().history().seek(moves).current());
                });
        return new ReplayViewModel(shared.replays, analyst(), shared.sharing, practiseFrom, time(), shared.messages);
    }

    public SummaryViewModel summary() {
        return new SummaryViewModel(shared.replays, analyst(), shared.sharing, shared.messages);
    }

    public TurningPointViewModel turningPoint() {
        BetterLine line = new BetterLine(shared.coach, shared.longJobs, shared.environment.seeds(), time());
        return new TurningPointViewModel(
                shared.replays, analyst(), line, shared.practice::open, shared.speaker, shared.messages);
    }

    /** The three pages of a review share one. */
    private Analyst analyst() {
        if (analyst == null) {
            Examiner examiner = new Examiner(shared.coach, reviews(), new Puzzles(shared.store)::collect);
            analyst = new Analyst(shared.replays, examiner, shared.assistance, shared.longJobs, shared.navigator);
        }
        return analyst;
    }

    private KeptReviews reviews() {
        return new KeptReviews(shared.store);
    }

    private Kind kindInPlay() {
        return shared.navigator.game() == Page.SNAKE
                ? new Kind.Snake(shared.snake.options())
                : Kind.Tiles.of(shared.game.game());
    }

    private GameShelf games() {
        return shared.store.games();
    }

    private Timekeeper time() {
        return shared.environment.time();
    }
}
