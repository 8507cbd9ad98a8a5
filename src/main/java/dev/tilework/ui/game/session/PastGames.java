package dev.tilework.ui.game.session;

import dev.tilework.history.Kind;
import dev.tilework.history.Standing;
import dev.tilework.history.Summary;
import dev.tilework.storage.GameShelf;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Worker;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;

/**
 * Answers questions about the stored games, off the JavaFX thread.
 *
 * @param recounts changes when reading the stored games has shown bests that were not known
 */
public record PastGames(GameShelf games, Worker disk, ObservableValue<Number> recounts) {
    /** Returns the score that a game must pass for a new best, or 0 if there is none or it is not known yet. */
    public long scoreToBeat(Kind kind, long score) {
        if (!games.knowsBests()) {
            return 0;
        }
        long best = games.bests().bestScore(kind, false);
        // A game that is taken up again may hold the best itself.
        return score > 0 && score >= best ? score - 1 : best;
    }

    public <T> void ask(LatestRequest.Ticket ticket, Function<List<Summary>, T> question, Consumer<T> then) {
        disk.run(ticket, () -> question.apply(games.list().games()), then);
    }

    public void rank(LatestRequest.Ticket ticket, Summary game, Consumer<Standing> then) {
        ask(ticket, all -> Standing.of(game, all, games.bests()), then);
    }
}
