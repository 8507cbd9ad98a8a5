package dev.tilework.app;

import dev.tilework.cli.WindowRequest;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.history.Origin;
import dev.tilework.history.SnakeRecord;
import dev.tilework.storage.GameShelf;
import dev.tilework.storage.Journal;
import dev.tilework.storage.Store;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.shell.navigation.Page;
import java.time.Instant;
import java.util.Optional;

/** What the window opens on. It is read from the disk while JavaFX starts. */
public record StartingGames(
        WindowRequest request,
        Journal<GameRecord> tiles,
        Optional<Journal<SnakeRecord>> snake,
        Page page,
        boolean newPlayer) {

    /** Reads the disk. */
    public static StartingGames read(Store store, WindowRequest request, long seed, Instant now) {
        GameShelf games = store.games();
        boolean newPlayer =
                store.settings().values().isEmpty() && games.lastPlayed().isEmpty();
        Optional<GameRecord> asked =
                request.newGame(seed, now).filter(game -> request.file().isEmpty());
        boolean snakeFirst =
                request.snake().orElse(asked.isEmpty() && request.file().isEmpty() && games.snakeWasLast());
        // The game that a new one displaces is opened first, so that its records are counted and any damage is told.
        asked.ifPresent(game -> games.inProgress(Kind.Tiles.of(game.game())));
        Journal<GameRecord> tiles = asked.map(games::draft)
                .or(games::lastPlayed)
                .orElseGet(() -> games.draft(GameRecord.begin(
                        Game.start(Rules.CLASSIC, Kind.Tiles.DEFAULT.size(), seed), Origin.Undated.FRESH, now)));
        Optional<Journal<SnakeRecord>> snake =
                games.lastSnake().filter(journal -> !journal.record().game().over());
        return new StartingGames(request, tiles, snake, snakeFirst ? Page.SNAKE : Page.PLAY, newPlayer);
    }
}
