package dev.tilework.ui.game.session;

import dev.tilework.history.StoredGame;
import dev.tilework.history.Summary;
import dev.tilework.storage.GameShelf;
import dev.tilework.storage.Journal;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.notices.Action;
import dev.tilework.ui.shell.notices.Notices;
import java.util.Optional;
import java.util.function.Consumer;

/** Files away the game that makes way for another, and offers the way back to it. */
public record Filing(GameShelf games, Worker disk, Notices notices, Messages messages) {
    /** Offers the way back only to a game that was under way, and that the library lists. */
    <T extends StoredGame> void fileAway(String id, Class<T> sort, Consumer<Journal<T>> resume) {
        disk.run(
                () -> {
                    Optional<Journal<T>> filed = games.open(id).flatMap(journal -> journal.as(sort));
                    games.releaseFiled();
                    return filed.filter(journal -> journal.summary().moves() > 0
                            && !journal.summary().finished()
                            && !(journal.summary() instanceof Summary.Snake snake && snake.score() == 0));
                },
                filed -> filed.ifPresent(journal -> notices.offer(
                        messages.get("filedAway"), new Action(messages.get("goBack"), () -> resume.accept(journal)))));
    }
}
