package dev.tilework;

import dev.tilework.cli.WindowRequest;
import dev.tilework.record.GameRecord;
import dev.tilework.record.Kind;
import dev.tilework.record.Origin;
import dev.tilework.record.SnakeRecord;
import dev.tilework.settings.Setting;
import dev.tilework.storage.GameShelf;
import dev.tilework.storage.Journal;
import dev.tilework.storage.Store;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.game.Launcher;
import dev.tilework.ui.navigation.Page;
import dev.tilework.ui.preferences.Preferences;
import dev.tilework.ui.session.GameSession;
import dev.tilework.ui.shell.Shell;
import dev.tilework.ui.state.Services;
import dev.tilework.ui.transfer.Importer;
import java.time.Instant;
import java.util.Optional;
import javafx.stage.Stage;

/** What the window opens on. It is read from the disk while JavaFX starts. */
public record StartingGames(
        Store store,
        WindowRequest request,
        Journal<GameRecord> tiles,
        Optional<Journal<SnakeRecord>> snake,
        Page page) {

    /** Reads the disk. */
    public static StartingGames read(Store store, WindowRequest request, long seed, Instant now) {
        GameShelf games = store.games();
        Optional<GameRecord> asked =
                request.newGame(seed, now).filter(game -> request.file().isEmpty());
        boolean snakeFirst =
                request.snake().orElse(asked.isEmpty() && request.file().isEmpty() && games.snakeWasLast());
        // The game that a new one displaces is opened first, so that its records are counted and any damage is told.
        asked.ifPresent(game -> games.inProgress(Kind.Tiles.of(game.game())));
        Journal<GameRecord> tiles = asked.map(games::draft)
                .or(games::lastPlayed)
                .orElseGet(() -> games.draft(GameRecord.begin(
                        Game.start(Rules.CLASSIC, Kind.Tiles.DEFAULT.size(), seed), Origin.Plain.FRESH, now)));
        Optional<Journal<SnakeRecord>> snake =
                games.lastSnake().filter(journal -> !journal.record().game().over());
        return new StartingGames(store, request, tiles, snake, snakeFirst ? Page.SNAKE : Page.PLAY);
    }

    /** Wires the view models and views into a window, on the JavaFX thread. */
    public Launcher install(Stage stage, Services services) {
        Preferences preferences = services.preferences();
        request.theme().ifPresent(theme -> preferences.override(Setting.THEME, theme));
        request.language().ifPresent(language -> preferences.override(Setting.LANGUAGE, language));
        snake.ifPresent(journal ->
                preferences.set(Setting.SNAKE, journal.record().game().options()));
        services.navigator().open(page);
        Launcher launcher = new Launcher(services, new GameSession(tiles), snake);
        new Shell(stage, services, launcher);
        request.file()
                .ifPresent(file -> new Importer(services, launcher)
                        .open(file, request.rules().orElse(Rules.CLASSIC)));
        return launcher;
    }
}
