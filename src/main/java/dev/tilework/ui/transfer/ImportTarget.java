package dev.tilework.ui.transfer;

import dev.tilework.format.GameReader;
import dev.tilework.history.GameRecord;
import dev.tilework.storage.Journal;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.session.Dealer;
import dev.tilework.ui.session.GameStarter;
import dev.tilework.ui.session.ReplaySession;

/** Where games from elsewhere go: a position on the board, a replay to the library and the viewer. */
public record ImportTarget(Dealer dealer, GameStarter starter, ReplaySession replays) {
    Rules rulesInPlay() {
        return starter.session().game().rules();
    }

    GameReader reader(Rules forBareBoard) {
        return new GameReader(
                forBareBoard, dealer.seeds().getAsLong(), dealer.time().instant());
    }

    /** Takes time in proportion to the moves. Returns what shows the game, for the JavaFX thread to run. */
    Runnable prepare(GameRecord record) {
        Journal<GameRecord> journal = dealer.games().draft(record);
        if (!record.canUndo()) {
            return () -> starter.play(journal);
        }
        return () -> {
            dealer.games().keep(journal);
            replays.watch(journal);
        };
    }
}
