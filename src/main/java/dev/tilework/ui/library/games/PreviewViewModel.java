package dev.tilework.ui.library.games;

import dev.tilework.history.GameRecord;
import dev.tilework.history.Summary;
import dev.tilework.storage.GameShelf;
import dev.tilework.twenty48.Board;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.GameNames;
import dev.tilework.ui.kit.text.Messages;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The selected game's last board and figures, for a window that has room beside the list. */
public final class PreviewViewModel {
    private final GameShelf games;
    private final Worker disk;
    private final Messages messages;
    private final ObjectProperty<Optional<Read>> read = new SimpleObjectProperty<>(Optional.empty());
    private final LatestRequest reading = new LatestRequest();

    /** A game of Snake has no board. */
    record Preview(Optional<Board> board, String title, String facts) {
        static final Preview NONE = new Preview(Optional.empty(), "", "");
    }

    private record Read(Summary game, Optional<Board> board) {}

    public PreviewViewModel(GameShelf games, Worker disk, Messages messages) {
        this.games = games;
        this.disk = disk;
        this.messages = messages;
    }

    ObservableValue<Preview> preview() {
        return messages.bind(
                () -> read.get()
                        .map(last -> describe(last.game(), last.board()))
                        .orElse(Preview.NONE),
                read);
    }

    void show(Optional<Summary> selected) {
        LatestRequest.Ticket ticket = reading.next();
        selected.ifPresentOrElse(
                game -> disk.run(ticket, () -> boardOf(game), board -> read.set(Optional.of(new Read(game, board)))),
                () -> read.set(Optional.empty()));
    }

    private Optional<Board> boardOf(Summary game) {
        Optional<Board> board = games.open(game.id())
                .flatMap(journal -> journal.as(GameRecord.class))
                .map(journal -> journal.record().game().board());
        games.releaseFiled();
        return board;
    }

    private Preview describe(Summary game, Optional<Board> board) {
        return new Preview(
                board,
                new GameNames(messages).title(game),
                Figures.joined(
                        messages.get("scoreIs", messages.number(game.score())),
                        messages.count("moves", game.moves()),
                        Figures.clock(game.playMillis())));
    }
}
