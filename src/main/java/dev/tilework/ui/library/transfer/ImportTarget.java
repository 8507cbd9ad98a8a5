package dev.tilework.ui.library.transfer;

import dev.tilework.format.GameReader;
import dev.tilework.history.GameRecord;
import dev.tilework.history.SnakeRecord;
import dev.tilework.history.StoredGame;
import dev.tilework.storage.Journal;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.game.session.BoardSession;
import dev.tilework.ui.game.session.Dealer;
import dev.tilework.ui.game.session.PracticeSession;
import dev.tilework.ui.game.session.ReplaySession;
import dev.tilework.ui.game.session.SnakeReplaySession;

/** Where games from elsewhere go: a position to the practice board, a replay to the library and the viewer. */
public record ImportTarget(
        Dealer dealer,
        BoardSession inPlay,
        PracticeSession practice,
        ReplaySession replays,
        SnakeReplaySession snakeReplays) {
    /**
     * A game that has been read.
     *
     * @param keep stores it, if it is to be stored
     * @param show turns the window to it
     */
    record Arrival(Runnable keep, Runnable show) {}

    Rules rulesInPlay() {
        return inPlay.game().rules();
    }

    GameReader reader(Rules forBareBoard) {
        return new GameReader(
                forBareBoard, dealer.seeds().getAsLong(), dealer.time().instant());
    }

    /** Takes time in proportion to the moves. */
    Arrival prepare(StoredGame game) {
        if (!(game instanceof GameRecord record)) {
            return new Arrival(() -> {}, () -> snakeReplays.watch((SnakeRecord) game));
        }
        if (!record.canUndo()) {
            return new Arrival(() -> {}, () -> practice.open(record.game()));
        }
        Journal<GameRecord> journal = dealer.games().draft(record);
        return new Arrival(() -> dealer.games().keep(journal), () -> replays.watch(journal));
    }
}
