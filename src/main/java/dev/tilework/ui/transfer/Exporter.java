package dev.tilework.ui.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tilework.format.Export;
import dev.tilework.record.GameRecord;
import dev.tilework.record.Kind;
import dev.tilework.record.Origin;
import dev.tilework.storage.Journal;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.ui.notices.Action;
import dev.tilework.ui.state.Services;
import dev.tilework.ui.text.Messages;
import java.nio.file.Path;
import java.util.Arrays;

/** Sends a position, a seed or a whole game out to the clipboard or a file. */
public record Exporter(Services services) {
    public void copyPosition(Board board) {
        copy(board.toString(), "positionCopied");
    }

    public void copySeed(Game game) {
        copy(String.valueOf(game.seed()), "seedCopied");
    }

    /** Returns whether the seed may be shown, and would give this game again. */
    public static boolean hasSeedToShow(GameRecord record) {
        Game start = record.history().start();
        return record.game().over()
                && start.equals(Game.start(start.rules(), start.board().size(), start.seed()))
                && record.origin() != Origin.Plain.IMPORTED;
    }

    public void offerFormats(Journal<GameRecord> journal) {
        Messages messages = services.messages();
        services.notices()
                .ask(
                        messages.get("export"),
                        messages.get("exportText"),
                        Arrays.stream(Export.values())
                                .map(format ->
                                        new Action(messages.name(format), () -> export(journal.record(), format)))
                                .toArray(Action[]::new));
    }

    private void export(GameRecord record, Export format) {
        services.onDisk(() -> format.write(record), content -> {
            if (format == Export.CODE) {
                copy(new String(content, UTF_8).strip(), "positionCopied");
            } else {
                services.desktop()
                        .chooseFileToSave(services.messages().get("export"), fileName(record, format))
                        .ifPresent(file -> save(content, file));
            }
        });
    }

    private static String fileName(GameRecord record, Export format) {
        return Kind.Tiles.of(record.game()).key() + "-" + record.game().score() + "-points." + format.extension();
    }

    private void save(byte[] content, Path file) {
        services.onDisk(
                () -> {
                    Export.save(content, file);
                    return file;
                },
                saved -> services.notices().say(services.messages().get("exported", saved.getFileName())));
    }

    private void copy(String text, String confirmation) {
        services.desktop().copy(text);
        services.notices().say(services.messages().get(confirmation));
    }
}
