package dev.tilework.ui.game.session;

import dev.tilework.history.Standing;
import dev.tilework.history.Summary;
import dev.tilework.storage.GameShelf;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Worker;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Answers questions about the stored games, off the JavaFX thread. */
public record PastGames(GameShelf games, Worker disk) {
    public <T> void ask(LatestRequest.Ticket ticket, Function<List<Summary>, T> question, Consumer<T> then) {
        disk.run(ticket, () -> question.apply(games.list().games()), then);
    }

    public void rank(LatestRequest.Ticket ticket, Summary game, Consumer<Standing> then) {
        ask(ticket, all -> Standing.of(game, all, games.bests()), then);
    }
}
