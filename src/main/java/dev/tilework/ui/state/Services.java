package dev.tilework.ui.state;

import dev.tilework.settings.Setting;
import dev.tilework.storage.GameShelf;
import dev.tilework.storage.Store;
import dev.tilework.ui.navigation.Navigator;
import dev.tilework.ui.notices.Notices;
import dev.tilework.ui.preferences.Preferences;
import dev.tilework.ui.tasks.Workers;
import dev.tilework.ui.text.Messages;
import dev.tilework.ui.transfer.Desktop;
import java.util.Locale;
import java.util.function.Consumer;

/** What a view model is given to work with. */
public record Services(
        Workers workers,
        GameShelf games,
        Preferences preferences,
        Messages messages,
        Navigator navigator,
        Notices notices,
        Desktop desktop) {

    public static Services of(Store store, Workers workers, Desktop desktop, Locale system) {
        Preferences preferences = new Preferences(store);
        Messages messages = new Messages(preferences.property(Setting.LANGUAGE), system);
        Notices notices = new Notices(workers, messages);
        store.troubles().listen(trouble -> workers.ui().execute(() -> notices.report(trouble)));
        return new Services(workers, store.games(), preferences, messages, new Navigator(), notices, desktop);
    }

    /** Runs a job off the JavaFX thread, and hands its result back on it; a refusal is shown to the player. */
    public <T> void onDisk(Workers.Job<T> job, Consumer<T> then) {
        workers.run(workers.disk(), job, then, notices::refused);
    }
}
