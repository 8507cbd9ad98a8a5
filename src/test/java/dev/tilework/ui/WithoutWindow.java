package dev.tilework.ui;

import dev.tilework.Games;
import dev.tilework.record.GameRecord;
import dev.tilework.storage.DataFolder;
import dev.tilework.storage.Journal;
import dev.tilework.storage.Store;
import dev.tilework.ui.game.Launcher;
import dev.tilework.ui.notices.Notices;
import dev.tilework.ui.session.GameSession;
import dev.tilework.ui.state.Services;
import dev.tilework.ui.tasks.Workers;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** What view models need, with time and the coach's thread in the test's hands. */
public abstract class WithoutWindow {
    protected final FakeDesktop desktop = new FakeDesktop();
    protected final Deque<Runnable> coachJobs = new ArrayDeque<>();
    protected Store store;
    protected Services services;
    protected long millis;
    protected Instant now = Games.NOON;

    private final List<Map.Entry<Long, Runnable>> timers = new ArrayList<>();

    @BeforeEach
    void openStore(@TempDir Path folder) {
        store = Store.open(new DataFolder(folder)).orElseThrow();
        Workers workers = new Workers(
                Runnable::run,
                Runnable::run,
                coachJobs::add,
                (delay, task) -> timers.add(Map.entry(millis + delay, task)),
                () -> millis,
                () -> Clock.fixed(now, ZoneOffset.UTC),
                new AtomicLong()::incrementAndGet);
        services = Services.of(store, workers, desktop, Locale.ENGLISH);
    }

    @AfterEach
    void closeStore() {
        store.close();
    }

    protected Launcher launcherOn(GameRecord record) {
        Journal<GameRecord> journal = store.games().draft(record);
        store.games().play(journal);
        return new Launcher(services, new GameSession(journal), Optional.empty());
    }

    protected void pass(long duration) {
        long end = millis + duration;
        while (!timers.isEmpty()
                && Collections.min(timers, Map.Entry.comparingByKey()).getKey() <= end) {
            Map.Entry<Long, Runnable> due = Collections.min(timers, Map.Entry.comparingByKey());
            timers.remove(due);
            millis = due.getKey();
            due.getValue().run();
        }
        millis = end;
    }

    protected int timersWaiting() {
        return timers.size();
    }

    protected void letTheCoachThink() {
        while (!coachJobs.isEmpty()) {
            coachJobs.remove().run();
        }
    }

    protected void takeTheOffer() {
        services.notices()
                .remark()
                .get()
                .orElseThrow()
                .offer()
                .orElseThrow()
                .action()
                .run();
    }

    protected void answer(int choice) {
        Notices.Question question = services.notices().question().get().orElseThrow();
        services.notices().question().set(Optional.empty());
        question.choices().get(choice).action().run();
    }
}
