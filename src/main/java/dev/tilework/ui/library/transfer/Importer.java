package dev.tilework.ui.library.transfer;

import dev.tilework.format.GameReader;
import dev.tilework.format.input.EncodedText;
import dev.tilework.format.input.ReadResult;
import dev.tilework.history.StoredGame;
import dev.tilework.history.Summary;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.notices.Action;
import dev.tilework.ui.shell.notices.Notices;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.DoublePredicate;

/** Brings in whatever is pasted, dropped or opened. One that takes long shows its progress, and then waits to be opened. */
public final class Importer {
    private static final long AT_ONCE_MILLIS = 700;

    private final Desktop desktop;
    private final ImportTarget target;
    private final Worker jobs;
    private final Timekeeper time;
    private final Navigator navigator;
    private final Notices notices;
    private final Messages messages;
    private final LatestRequest reading = new LatestRequest();

    public Importer(
            Desktop desktop,
            ImportTarget target,
            Worker jobs,
            Timekeeper time,
            Navigator navigator,
            Notices notices,
            Messages messages) {
        this.desktop = desktop;
        this.target = target;
        this.jobs = jobs;
        this.time = time;
        this.navigator = navigator;
        this.notices = notices;
        this.messages = messages;
    }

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
        LatestRequest.Ticket ticket = reading.next();
        LatestRequest.Ticket stillHere = navigator.intend();
        AtomicBoolean tookLong = new AtomicBoolean();
        long began = time.millis();
        DoublePredicate progress = jobs.progress(ticket, share -> {
            if (time.millis() - began >= AT_ONCE_MILLIS) {
                tookLong.set(true);
                notices.offer(
                        messages.get("importing", messages.percent(share)),
                        new Action(messages.get("stop"), reading::cancel));
            }
        });
        jobs.run(
                ticket,
                () -> reader.readEitherGame(source.run(), progress::test),
                result -> offer(result, () -> stillHere.stands() && !tookLong.get()),
                notices::dismissRemark);
    }

    private void offer(ReadResult<? extends StoredGame> result, LatestRequest.Ticket awaited) {
        StoredGame record = result.game();
        Action openSoundPart = new Action(
                messages.count("openMovesBefore", Summary.of("", record).moves()),
                () -> accept(record, navigator.intend()));
        result.damage()
                .ifPresentOrElse(
                        damage -> notices.ask(messages.get("damagedTitle"), messages.problem(damage), openSoundPart),
                        () -> accept(record, awaited));
    }

    private void accept(StoredGame record, LatestRequest.Ticket awaited) {
        jobs.run(reading.next(), () -> target.prepare(record), arrival -> {
            arrival.keep().run();
            if (awaited.stands()) {
                navigator.open(arrival.route());
            } else {
                notices.offer(
                        messages.get("importDone"),
                        new Action(messages.get("showIt"), () -> navigator.open(arrival.route())));
            }
        });
    }
}
