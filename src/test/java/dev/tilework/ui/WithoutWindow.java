package dev.tilework.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.app.Environment;
import dev.tilework.app.StartingGames;
import dev.tilework.app.Wiring;
import dev.tilework.cli.WindowRequest;
import dev.tilework.history.GameRecord;
import dev.tilework.storage.DataFolder;
import dev.tilework.storage.Store;
import dev.tilework.ui.kit.sound.Cue;
import dev.tilework.ui.kit.system.SystemAppearance;
import dev.tilework.ui.kit.tasks.Threads;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.shell.notices.Notices;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** What view models need, with time and every thread in the test's hands. */
public abstract class WithoutWindow {
    protected final FakeDesktop desktop = new FakeDesktop();
    protected final FakeTime time = new FakeTime();
    protected final QueuedThread ui = new QueuedThread();
    protected final QueuedThread disk = new QueuedThread();
    protected final QueuedThread hints = new QueuedThread();
    protected final QueuedThread longJobs = new QueuedThread();
    protected final List<Cue> sounds = new ArrayList<>();
    protected Optional<SystemAppearance> desktopLook = Optional.empty();
    protected DataFolder folder;
    protected Store store;
    protected Wiring shared;
    private final ErrorsLog errors = new ErrorsLog();

    @BeforeEach
    void openStore(@TempDir Path root) {
        folder = new DataFolder(root);
        store = Store.open(folder).orElseThrow();
    }

    @AfterEach
    void closeStore() throws IOException {
        ui.work();
        store.close();
        errors.check(folder);
    }

    protected void expectInTheLog(String failure) {
        errors.expect(failure);
    }

    /** Starts the game, all but its window, on a stored game. */
    protected void open(GameRecord record) {
        store.games().play(store.games().draft(record));
        open();
    }

    /** Starts the game, all but its window, on whatever the folder holds. */
    protected void open() {
        Environment environment = new Environment(
                new Threads(ui, disk, hints, longJobs),
                time,
                new AtomicLong()::incrementAndGet,
                desktop,
                Locale.ENGLISH,
                volume -> cue -> {
                    if (volume.getAsDouble() > 0) {
                        sounds.add(cue);
                    }
                },
                () -> desktopLook);
        shared = new Wiring(store, StartingGames.read(store, WindowRequest.plain(folder), 1, Games.NOON), environment);
    }

    /** Lets every thread work until none has anything left to do. */
    protected void settle() {
        boolean busy = true;
        while (busy) {
            busy = disk.work() | hints.work() | longJobs.work() | ui.work();
        }
    }

    /** Opens a route, and returns the view model that then has it. */
    protected <M> M go(Route route, Class<M> model) {
        shared.navigator.open(route);
        return model(model);
    }

    protected <M> M model(Class<M> ofThePageOnShow) {
        return ofThePageOnShow.cast(shared.screens.model());
    }

    protected void leaveAndReturn() {
        shared.navigator.open(Page.HELP);
        shared.navigator.back();
    }

    protected GameRecord record() {
        return shared.game.record().get();
    }

    protected Route page() {
        return shared.navigator.route();
    }

    protected String remark() {
        return shared.notices.remark().get().map(Notices.Remark::text).orElse("");
    }

    protected String question() {
        return shared.notices.question().get().map(Notices.Question::text).orElse("");
    }

    protected void takeTheOffer() {
        settle();
        assertThat(shared.notices.remark().get().flatMap(Notices.Remark::offer)).isPresent();
        shared.notices.takeOffer();
        settle();
    }

    protected void answer(int choice) {
        shared.notices.answer(
                shared.notices.question().get().orElseThrow().answers().get(choice));
    }
}
