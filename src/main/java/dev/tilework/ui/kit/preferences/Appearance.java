package dev.tilework.ui.kit.preferences;

import dev.tilework.settings.AnimationSpeed;
import dev.tilework.settings.Setting;
import dev.tilework.settings.Theme;
import dev.tilework.settings.Toggle;
import dev.tilework.ui.kit.system.AppearanceProbe;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.kit.tasks.Worker;
import javafx.beans.value.ObservableValue;

/** The theme and the speed of motion that are in force, which may follow the desktop's. */
public final class Appearance {
    /** Asking the desktop starts a process, which must not compete with the first frames. */
    private static final long PROBE_DELAY_MILLIS = 600;

    private final Preferences preferences;
    private final AppearanceProbe probe;
    private final Worker jobs;
    private final Timekeeper time;
    private final LatestRequest asking = new LatestRequest();
    private final ObservableValue<Theme> theme;

    public Appearance(Preferences preferences, AppearanceProbe probe, Worker jobs, Timekeeper time) {
        this.preferences = preferences;
        this.probe = probe;
        this.jobs = jobs;
        this.time = time;
        theme = preferences
                .property(Setting.DESKTOP_DARK)
                .flatMap(dark -> preferences.property(Setting.THEME).map(chosen -> chosen.resolve(dark == Toggle.ON)));
        preferences.property(Setting.THEME).subscribe((before, chosen) -> askDesktop());
        preferences.property(Setting.ANIMATION).subscribe((before, chosen) -> askDesktop());
    }

    public ObservableValue<Theme> theme() {
        return theme;
    }

    public AnimationSpeed speed() {
        AnimationSpeed chosen = preferences.get(Setting.ANIMATION);
        return chosen == AnimationSpeed.SYSTEM && preferences.isOn(Setting.DESKTOP_STILL)
                ? AnimationSpeed.NONE
                : chosen;
    }

    /** The desktop's settings are changed in another window, so coming back to ours is the time to look again. */
    public void windowFocused() {
        time.after(PROBE_DELAY_MILLIS, asking.next().guard(this::askDesktop));
    }

    private void askDesktop() {
        if (preferences.get(Setting.THEME) == Theme.SYSTEM
                || preferences.get(Setting.ANIMATION) == AnimationSpeed.SYSTEM) {
            jobs.run(
                    asking.next(),
                    probe::read,
                    answer -> answer.ifPresent(desktop -> {
                        preferences.set(Setting.DESKTOP_DARK, Toggle.of(desktop.dark()));
                        preferences.set(Setting.DESKTOP_STILL, Toggle.of(desktop.reducedMotion()));
                    }));
        }
    }
}
