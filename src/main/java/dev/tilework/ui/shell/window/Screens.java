package dev.tilework.ui.shell.window;

import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.shell.navigation.Page;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Function;

/** Makes each page the first time that it is needed, so that the start pays for one alone. */
public final class Screens {
    private final Function<Page, Screen> make;
    private final Map<Page, Screen> made = new EnumMap<>(Page.class);

    public Screens(Function<Page, Screen> make) {
        this.make = make;
    }

    Screen get(Page page) {
        return made.computeIfAbsent(page, make);
    }
}
