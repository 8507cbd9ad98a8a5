package dev.tilework.ui.library.transfer;

import dev.tilework.format.GameReader;
import dev.tilework.history.GameRecord;
import dev.tilework.history.SnakeRecord;
import dev.tilework.history.StoredGame;
import dev.tilework.learn.Setup;
import dev.tilework.storage.GameShelf;
import dev.tilework.storage.Journal;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.game.session.BoardSession;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.shell.navigation.Route;
import java.util.function.LongSupplier;

/** Where games from elsewhere go: a position to the practice board, a replay to the library and the viewer. */
public record ImportTarget(GameShelf games, BoardSession inPlay, LongSupplier seeds, Timekeeper time) {
    /**
     * A game that has been read.
     *
     * @param keep stores it, if it is to be stored
     */
    record Arrival(Runnable keep, Route route) {}

    Rules rulesInPlay() {
        return inPlay.game().rules();
    }

    GameReader reader(Rules forBareBoard) {
        return new GameReader(forBareBoard, seeds.getAsLong(), time.instant());
    }

    /** Reads the disk, and takes time in proportion to the moves. */
    Arrival prepare(StoredGame game) {
        if (!(game instanceof GameRecord record)) {
            return new Arrival(() -> {}, new Route.SnakeReplay((SnakeRecord) game));
        }
        if (!record.canUndo()) {
            return new Arrival(() -> {}, new Route.Practice(Setup.of(record.game())));
        }
        Journal<GameRecord> journal = games.draftOnce(record);
        return new Arrival(() -> games.keep(journal), new Route.Replay(journal, 0));
    }
}
