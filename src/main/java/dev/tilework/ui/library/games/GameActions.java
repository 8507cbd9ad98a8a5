package dev.tilework.ui.library.games;

import dev.tilework.history.GameRecord;
import dev.tilework.history.SnakeRecord;
import dev.tilework.history.Summary;
import dev.tilework.storage.GameShelf;
import dev.tilework.storage.Journal;
import dev.tilework.ui.game.session.GameStarter;
import dev.tilework.ui.game.session.SnakeSession;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.library.transfer.Sharing;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.Route;
import java.util.function.Consumer;

/** What can be done with a stored game, each of which has to read it first. */
public record GameActions(
        GameShelf games, Worker disk, Navigator navigator, GameStarter starter, SnakeSession snake, Sharing sharing) {
    void resume(Summary game, Runnable missing) {
        withJournal(game, missing, journal -> {
            journal.as(GameRecord.class).ifPresent(starter::play);
            journal.as(SnakeRecord.class).ifPresent(snake::play);
        });
    }

    void watch(Summary game, Runnable missing) {
        withJournal(game, missing, journal -> {
            journal.as(GameRecord.class).ifPresent(tiles -> navigator.open(new Route.Replay(tiles, 0)));
            journal.as(SnakeRecord.class).ifPresent(steps -> navigator.open(new Route.SnakeReplay(steps.record())));
        });
    }

    void review(Summary game, Runnable missing) {
        withJournal(
                game,
                missing,
                journal -> journal.as(GameRecord.class).map(Route.Summary::new).ifPresent(navigator::open));
    }

    void export(Summary game, Runnable missing) {
        withJournal(game, missing, journal -> {
            journal.as(GameRecord.class).ifPresent(sharing::offer);
            journal.as(SnakeRecord.class).map(Journal::record).ifPresent(sharing.exporter()::offerReplay);
        });
    }

    /** The game leaves its board only once it is really gone. */
    void delete(Summary game, Runnable deleted, Runnable refused) {
        Worker.Job<Journal<GameRecord>> regularGame = starter.regularGame();
        disk.run(
                LatestRequest.Ticket.ALWAYS,
                () -> {
                    games.delete(game.id());
                    return regularGame.run();
                },
                successor -> {
                    starter.forget(game.id(), successor);
                    snake.forget(game.id());
                    deleted.run();
                },
                refused);
    }

    void restore(String id, Runnable restored) {
        disk.run(() -> games.restore(id), back -> {
            back.flatMap(journal -> journal.as(GameRecord.class)).ifPresent(starter::recall);
            restored.run();
        });
    }

    private void withJournal(Summary game, Runnable missing, Consumer<Journal<?>> action) {
        disk.run(navigator.intend(), () -> games.open(game.id()), journal -> journal.ifPresentOrElse(action, missing));
    }
}
