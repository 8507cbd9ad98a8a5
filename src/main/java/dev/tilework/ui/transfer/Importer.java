package dev.tilework.ui.transfer;

import dev.tilework.format.EncodedText;
import dev.tilework.format.GameReader;
import dev.tilework.format.Reading;
import dev.tilework.record.GameRecord;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.game.Launcher;
import dev.tilework.ui.notices.Action;
import dev.tilework.ui.state.Services;
import dev.tilework.ui.tasks.Workers;
import dev.tilework.ui.text.Messages;
import java.nio.file.Path;

/** Brings in whatever is pasted, dropped or opened: a position goes on the board, a replay to the viewer. */
public record Importer(Services services, Launcher launcher) {
    public void paste() {
        Desktop desktop = services.desktop();
        desktop.copiedFile()
                .ifPresentOrElse(
                        this::open,
                        () -> desktop.copiedText()
                                .ifPresentOrElse(
                                        this::read,
                                        () -> services.notices()
                                                .say(services.messages().get("nothingToPaste"))));
    }

    public void chooseFile() {
        services.desktop().chooseFileToOpen(services.messages().get("open")).ifPresent(this::open);
    }

    public void open(Path file) {
        open(file, launcher.openGame().game().rules());
    }

    public void open(Path file, Rules forBareBoard) {
        bringIn(() -> EncodedText.read(file), forBareBoard);
    }

    public void read(String text) {
        bringIn(() -> EncodedText.of(text), launcher.openGame().game().rules());
    }

    private void bringIn(Workers.Job<EncodedText> source, Rules rules) {
        Workers workers = services.workers();
        GameReader reader = new GameReader(rules, workers.seeds().getAsLong(), workers.now());
        services.onDisk(() -> reader.read(source.run()), this::offer);
    }

    private void offer(Reading<GameRecord> reading) {
        GameRecord record = reading.game();
        Messages messages = services.messages();
        reading.damage()
                .ifPresentOrElse(
                        damage -> services.notices()
                                .ask(
                                        messages.get("damagedTitle"),
                                        messages.cause(damage),
                                        new Action(
                                                messages.count(
                                                        "openMovesBefore",
                                                        record.game().moves()),
                                                () -> accept(record))),
                        () -> accept(record));
    }

    private void accept(GameRecord record) {
        services.onDisk(() -> services.games().draft(record), journal -> {
            if (record.canUndo()) {
                services.games().keep(journal);
                launcher.watch(journal);
            } else {
                launcher.playInstead(journal);
            }
        });
    }
}
