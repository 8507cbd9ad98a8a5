package dev.tilework.ui.library.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tilework.format.Export;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Origin;
import dev.tilework.history.SnakeRecord;
import dev.tilework.history.StoredGame;
import dev.tilework.history.Summary;
import dev.tilework.storage.Journal;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.notices.Action;
import dev.tilework.ui.shell.notices.Notices;
import java.nio.file.Path;
import java.util.Arrays;

/** Sends a position, a seed or a whole game out to the clipboard or a file. */
public record Exporter(Desktop desktop, Worker disk, Notices notices, Messages messages) {
    public void copyPosition(Board board) {
        copy(board.toString(), "positionCopied");
    }

    void copyReplay(StoredGame record) {
        disk.run(() -> new String(Export.TILEWORK.write(record), UTF_8), replay -> copy(replay, "replayCopied"));
    }

    void copySeed(Game game) {
        copy(String.valueOf(game.seed()), "seedCopied");
    }

    /** Returns whether the seed may be shown, and would give this game again. */
    static boolean hasSeedToShow(GameRecord record) {
        Game start = record.history().start();
        return record.game().over()
                && start.equals(Game.start(start.rules(), start.board().size(), start.seed()))
                && record.origin() != Origin.Undated.IMPORTED;
    }

    public void offerFormats(Journal<GameRecord> journal) {
        notices.ask(
                messages.get("export"),
                messages.get("exportText"),
                Arrays.stream(Export.values())
                        .map(format -> new Action(messages.name(format), () -> export(journal.record(), format)))
                        .toArray(Action[]::new));
    }

    public void offerReplay(SnakeRecord record) {
        notices.ask(
                messages.get("export"),
                messages.get("snakeExportText"),
                new Action(messages.name(Export.TILEWORK), () -> export(record, Export.TILEWORK)),
                new Action(messages.get("copyReplay"), () -> copyReplay(record)));
    }

    private void export(StoredGame record, Export format) {
        disk.run(() -> format.write(record), content -> {
            if (format == Export.CODE) {
                copy(new String(content, UTF_8).strip(), "positionCopied");
            } else {
                desktop.chooseFileToSave(messages.get("export"), fileName(record, format))
                        .ifPresent(file -> save(format, content, file));
            }
        });
    }

    private static String fileName(StoredGame record, Export format) {
        Summary game = Summary.of("", record);
        return game.kind().key() + "-" + game.score() + "-points." + format.extension();
    }

    private void save(Export format, byte[] content, Path file) {
        disk.run(
                () -> format.saveAs(content, file),
                saved -> notices.say(messages.get("exported", saved.getFileName())));
    }

    private void copy(String text, String confirmation) {
        desktop.copy(text);
        notices.say(messages.get(confirmation));
    }
}
