package dev.tilework.ui.transfer;

import dev.tilework.format.GameReader;
import dev.tilework.format.input.EncodedText;
import dev.tilework.format.input.ReadResult;
import dev.tilework.history.GameRecord;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.navigation.Navigator;
import dev.tilework.ui.notices.Action;
import dev.tilework.ui.notices.Notices;
import dev.tilework.ui.tasks.Worker;
import dev.tilework.ui.text.Messages;
import java.nio.file.Path;
import java.util.Optional;

/** Brings in whatever is pasted, dropped or opened, and passes it to where it is to be shown. */
public record Importer(
        Desktop desktop, ImportTarget target, Worker jobs, Navigator navigator, Notices notices, Messages messages) {
    public void paste() {
        Optional<Path> file = desktop.copiedFile();
        if (file.isPresent()) {
            open(file.get());
        } else {
            desktop.copiedText().ifPresentOrElse(this::read, () -> notices.say(messages.get("nothingToPaste")));
        }
    }

    public void chooseFile() {
        desktop.chooseFileToOpen(messages.get("open")).ifPresent(this::open);
    }

    public void open(Path file) {
        open(file, target.rulesInPlay());
    }

    public void open(Path file, Rules forBareBoard) {
        bringIn(() -> EncodedText.read(file), forBareBoard);
    }

    public void read(String text) {
        bringIn(() -> EncodedText.of(text), target.rulesInPlay());
    }

    private void bringIn(Worker.Job<EncodedText> source, Rules rules) {
        GameReader reader = target.reader(rules);
        jobs.run(navigator.intend(), () -> reader.read(source.run()), this::offer);
    }

    private void offer(ReadResult<GameRecord> result) {
        GameRecord record = result.game();
        Action openSoundPart =
                new Action(messages.count("openMovesBefore", record.game().moves()), () -> accept(record));
        result.damage()
                .ifPresentOrElse(
                        damage -> notices.ask(messages.get("damagedTitle"), messages.problem(damage), openSoundPart),
                        () -> accept(record));
    }

    private void accept(GameRecord record) {
        jobs.run(navigator.intend(), () -> target.prepare(record), Runnable::run);
    }
}
