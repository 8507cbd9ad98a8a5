package dev.tilework;

import dev.tilework.history.Kind;
import dev.tilework.storage.GameShelf;
import dev.tilework.ui.advice.Adviser;
import dev.tilework.ui.analysis.Analyst;
import dev.tilework.ui.home.HomeViewModel;
import dev.tilework.ui.library.GameActions;
import dev.tilework.ui.library.LibraryViewModel;
import dev.tilework.ui.navigation.Page;
import dev.tilework.ui.picker.NewGameViewModel;
import dev.tilework.ui.play.Autoplay;
import dev.tilework.ui.play.PlayViewModel;
import dev.tilework.ui.replay.ReplayViewModel;
import dev.tilework.ui.snake.NewSnakeViewModel;
import dev.tilework.ui.snake.SnakeViewModel;
import dev.tilework.ui.stats.StatisticsViewModel;
import dev.tilework.ui.tasks.Timekeeper;

/** Makes each screen's view model from the things that it uses. It needs no window. */
public record ModelWiring(Wiring shared) {
    public PlayViewModel play() {
        Adviser adviser = new Adviser(shared.game, shared.coach, shared.hints, shared.longJobs, time());
        Autoplay autoplay = new Autoplay(shared.game, shared.coach, shared.longJobs, time());
        return new PlayViewModel(
                shared.starter, shared.assistance, adviser, autoplay, shared.replays, shared.exporter, time());
    }

    public SnakeViewModel snake() {
        return new SnakeViewModel(shared.snake, shared.navigator, shared.environment.seeds(), time());
    }

    public NewSnakeViewModel newSnake() {
        return new NewSnakeViewModel(shared.snake, shared.messages);
    }

    public HomeViewModel home() {
        // The library lies behind the menu. A listing now mends its index and warms the code that reads it.
        shared.disk.run(games()::list);
        return new HomeViewModel(
                shared.starter,
                shared.snake,
                games()::bests,
                shared.exporter,
                shared.navigator,
                time(),
                shared.messages);
    }

    public NewGameViewModel newGame() {
        return new NewGameViewModel(shared.starter, games(), shared.disk, shared.messages);
    }

    public LibraryViewModel library() {
        GameActions actions = new GameActions(
                games(), shared.disk, shared.navigator, shared.starter, shared.snake, shared.replays, shared.exporter);
        return new LibraryViewModel(games(), shared.disk, actions, shared.notices, shared.messages, time());
    }

    public StatisticsViewModel statistics() {
        return new StatisticsViewModel(games(), shared.disk, this::kindInPlay, time(), shared.messages);
    }

    public ReplayViewModel replay() {
        Analyst analyst = new Analyst(shared.replays, shared.coach, shared.assistance, shared.longJobs);
        return new ReplayViewModel(
                shared.replays,
                analyst,
                shared.exporter,
                (journal, moves) ->
                        shared.assistance.giveIfUnfinished(journal, () -> shared.starter.branch(journal, moves)),
                time(),
                shared.messages);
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
