package dev.tilework.ui.settings.general;

import dev.tilework.coach.Coach;
import dev.tilework.coach.level.Level;
import dev.tilework.settings.LetterKeys;
import dev.tilework.settings.Setting;
import dev.tilework.settings.Toggle;
import dev.tilework.ui.kit.preferences.Preferences;
import dev.tilework.ui.kit.sound.Cue;
import dev.tilework.ui.kit.sound.Speaker;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.PageModel;
import java.util.List;
import javafx.beans.property.ReadOnlyLongWrapper;
import javafx.beans.value.ObservableValue;

/** The settings, and the coach's tables on the disk. */
public final class SettingsViewModel implements PageModel {
    static final List<String> LEVELS = List.of(
            Setting.LEVEL.fallback(), "2000", "4000", "7000", "12000", "20000", "40000", "60000", "100000", "best");

    private static final double MEGABYTE = 1 << 20;

    private final Preferences preferences;
    private final LetterChoice letters;

    private final Coach coach;
    private final Worker jobs;
    private final Speaker speaker;
    private final Navigator navigator;
    private final Messages messages;
    private final ReadOnlyLongWrapper cacheBytes = new ReadOnlyLongWrapper();
    private final LatestRequest measuring = new LatestRequest();

    public SettingsViewModel(
            Preferences preferences,
            LetterChoice letters,
            Coach coach,
            Worker jobs,
            Speaker speaker,
            Navigator navigator,
            Messages messages) {
        this.preferences = preferences;
        this.letters = letters;
        this.coach = coach;
        this.jobs = jobs;
        this.speaker = speaker;
        this.navigator = navigator;
        this.messages = messages;
    }

    <T> ObservableValue<T> valueOf(Setting<T> setting) {
        return preferences.property(setting);
    }

    <T> void choose(Setting<T> setting, T value) {
        preferences.set(setting, value);
    }

    void chooseLetters(LetterKeys chosen) {
        letters.choose(chosen);
    }

    String nameOfLevel(String choice) {
        return Level.parse(choice)
                .map(level -> level instanceof Level.Rated rated
                        ? messages.get("levelMaking", messages.number(rated.score()), rated.usualTile())
                        : messages.get("bestPlay"))
                .orElseGet(() -> messages.get("levelOwn"));
    }

    /** Turns the sound on too, and plays a note at the new volume. */
    void chooseVolume(int percent) {
        if (percent != preferences.get(Setting.VOLUME)) {
            preferences.set(Setting.VOLUME, percent);
            preferences.set(Setting.SOUND, Toggle.ON);
            speaker.play(new Cue.Merge(64));
        }
    }

    ObservableValue<String> cacheSize() {
        return messages.bind(
                () -> messages.get("cacheSize", megabytes(cacheBytes.get()), megabytes(Coach.CACHE_CAP_BYTES)),
                cacheBytes);
    }

    ObservableValue<Boolean> cacheIsEmpty() {
        return cacheBytes.isEqualTo(0);
    }

    @Override
    public void shown() {
        jobs.run(measuring.next(), coach::cacheBytes, cacheBytes::set);
    }

    void clearCache() {
        jobs.run(
                () -> {
                    coach.clearCache();
                    return coach.cacheBytes();
                },
                cacheBytes::set);
    }

    void editKeys() {
        navigator.open(Page.KEYS);
    }

    private String megabytes(long bytes) {
        return messages.number((long) Math.ceil(bytes / MEGABYTE));
    }
}
