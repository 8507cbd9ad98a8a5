package dev.tilework.ui.library.transfer;

import dev.tilework.format.GameReader;
import dev.tilework.format.input.EncodedText;
import dev.tilework.format.input.ReadResult;
import dev.tilework.format.picture.Bitmap;
import dev.tilework.format.picture.PictureReader;
import dev.tilework.format.picture.Reading;
import dev.tilework.history.StoredGame;
import dev.tilework.history.Summary;
import dev.tilework.learn.Setup;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.shell.notices.Action;
import dev.tilework.ui.shell.notices.Notices;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.DoublePredicate;
import java.util.function.Supplier;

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
        take(desktop.copiedFile(), desktop::copiedPicture, desktop::copiedText);
    }

    /** Takes the first of these that a clipboard or a drag holds. */
    public void take(
            Optional<Path> file, Supplier<Optional<Worker.Job<Bitmap>>> picture, Supplier<Optional<String>> text) {
        Runnable takeText =
                () -> text.get().ifPresentOrElse(this::read, () -> notices.say(messages.get("nothingToPaste")));
        file.ifPresentOrElse(
                this::open, () -> picture.get().ifPresentOrElse(pixels -> look(pixels, navigator.intend()), takeText));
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
        Worker.Job<Runnable> nextStep = () -> {
            EncodedText input = source.run();
            Optional<Bitmap> picture = GameReader.picture(input);
            if (picture.isPresent()) {
                return () -> look(picture::get, stillHere);
            }
            ReadResult<? extends StoredGame> result = reader.readEitherGame(input, progress::test);
            return () -> offer(result, () -> stillHere.stands() && !tookLong.get());
        };
        jobs.run(ticket, nextStep, Runnable::run, notices::dismissRemark);
    }

    /** While a game is followed, a picture without doubts needs no checking. */
    private void look(Worker.Job<Bitmap> source, LatestRequest.Ticket awaited) {
        boolean following = navigator.route() instanceof Route.Follow;
        notices.say(messages.get("shotReading"));
        Worker.Job<Route> read = () -> {
            Bitmap picture = source.run();
            Reading found = PictureReader.read(picture);
            return following && found.doubts().isEmpty()
                    ? new Route.Follow(new Setup(Rules.CLASSIC, found.board()))
                    : new Route.Screenshot(found, found.excerpt(picture));
        };
        jobs.run(
                reading.next(),
                read,
                route -> {
                    notices.dismissRemark();
                    arrive(route, awaited);
                },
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
            arrive(arrival.route(), awaited);
        });
    }

    private void arrive(Route route, LatestRequest.Ticket awaited) {
        if (awaited.stands()) {
            navigator.open(route);
        } else {
            notices.offer(messages.get("importDone"), new Action(messages.get("showIt"), () -> navigator.open(route)));
        }
    }
}
