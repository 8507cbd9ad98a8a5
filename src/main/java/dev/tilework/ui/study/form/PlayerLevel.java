package dev.tilework.ui.study.form;

import dev.tilework.coach.Coach;
import dev.tilework.coach.level.Level;
import dev.tilework.settings.Setting;
import dev.tilework.storage.Store;
import dev.tilework.ui.kit.preferences.Preferences;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Worker;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** The level that the coach speaks to. Nothing is worked out until something needs it. */
public final class PlayerLevel {
    private final Store store;
    private final Supplier<Coach> coach;
    private final Preferences preferences;
    private final Worker longJobs;
    private final ReadOnlyObjectWrapper<Form> form = new ReadOnlyObjectWrapper<>(Form.UNREAD);
    private final List<Runnable> waiting = new ArrayList<>();
    private boolean reading;
    private boolean outdated;

    public PlayerLevel(Store store, Supplier<Coach> coach, Preferences preferences, Worker longJobs) {
        this.store = store;
        this.coach = coach;
        this.preferences = preferences;
        this.longJobs = longJobs;
    }

    public ObservableValue<Form> form() {
        return form.getReadOnlyProperty();
    }

    /** Returns the level that Settings has in place of the player's own, if it has one. */
    public Optional<Level> chosen() {
        return Level.parse(preferences.get(Setting.LEVEL));
    }

    /** Returns the player's own level, as it was last worked out. */
    public Level.Rated own() {
        int last = preferences.get(Setting.OWN_LEVEL);
        return last > 0 ? Level.Rated.near(last) : Level.Rated.NEWCOMER;
    }

    public Level level() {
        return chosen().orElseGet(this::own);
    }

    /** Runs a task that needs the level: at once, unless it has never been worked out in this data folder. */
    public void whenKnown(Runnable task) {
        if (!form.get().known() && !reading) {
            refresh();
        }
        if (preferences.get(Setting.OWN_LEVEL) > 0) {
            task.run();
        } else {
            waiting.add(task);
        }
    }

    /** Reads the stored games again, in the background. */
    public void refresh() {
        outdated = reading;
        if (!reading) {
            reading = true;
            longJobs.run(
                    LatestRequest.Ticket.ALWAYS,
                    new FormReader(store, coach.get())::read,
                    read -> {
                        preferences.set(Setting.OWN_LEVEL, read.level().score());
                        form.set(read);
                        finish();
                    },
                    this::finish);
        }
    }

    private void finish() {
        reading = false;
        List<Runnable> tasks = List.copyOf(waiting);
        waiting.clear();
        tasks.forEach(Runnable::run);
        if (outdated) {
            refresh();
        }
    }
}
