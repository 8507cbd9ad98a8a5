package dev.tilework.ui.shell;

import dev.tilework.coach.Knowledge;
import dev.tilework.ui.controls.Screen;
import dev.tilework.ui.game.Launcher;
import dev.tilework.ui.help.HelpView;
import dev.tilework.ui.library.LibraryView;
import dev.tilework.ui.library.LibraryViewModel;
import dev.tilework.ui.menu.MenuView;
import dev.tilework.ui.menu.MenuViewModel;
import dev.tilework.ui.menu.NewGameView;
import dev.tilework.ui.menu.NewGameViewModel;
import dev.tilework.ui.navigation.Page;
import dev.tilework.ui.play.PlayView;
import dev.tilework.ui.play.PlayViewModel;
import dev.tilework.ui.review.ReviewView;
import dev.tilework.ui.review.ReviewViewModel;
import dev.tilework.ui.settings.SettingsView;
import dev.tilework.ui.snake.NewSnakeView;
import dev.tilework.ui.snake.NewSnakeViewModel;
import dev.tilework.ui.snake.SnakeView;
import dev.tilework.ui.snake.SnakeViewModel;
import dev.tilework.ui.state.Services;
import dev.tilework.ui.stats.StatisticsView;
import dev.tilework.ui.stats.StatisticsViewModel;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes each page the first time that it is needed, so that the start pays for one alone. */
final class Screens {
    private final Services services;
    private final Launcher launcher;
    private final Knowledge knowledge = new Knowledge();
    private final Map<Page, Screen> made = new EnumMap<>(Page.class);
    private @Nullable LibraryViewModel library;

    Screens(Services services, Launcher launcher) {
        this.services = services;
        this.launcher = launcher;
    }

    Screen get(Page page) {
        if (page == Page.MENU && !made.containsKey(page)) {
            // The library lies behind the menu. A listing now mends its index and warms the code that reads it.
            services.onDisk(services.games()::list, listing -> {});
        }
        if (page == Page.LIBRARY) {
            library().refresh();
        }
        return made.computeIfAbsent(page, this::make);
    }

    private LibraryViewModel library() {
        if (library == null) {
            library = new LibraryViewModel(services, launcher);
        }
        return library;
    }

    private Screen make(Page page) {
        return switch (page) {
            case PLAY -> new PlayView(new PlayViewModel(services, launcher, knowledge));
            case SNAKE -> new SnakeView(new SnakeViewModel(services, launcher));
            case MENU -> new MenuView(new MenuViewModel(services, launcher));
            case NEW_GAME -> new NewGameView(new NewGameViewModel(services, launcher));
            case NEW_SNAKE -> new NewSnakeView(new NewSnakeViewModel(services, launcher));
            case LIBRARY -> new LibraryView(library());
            case STATISTICS -> new StatisticsView(new StatisticsViewModel(services, launcher.openGame()));
            case REVIEW -> new ReviewView(new ReviewViewModel(services, launcher, knowledge));
            case SETTINGS -> new SettingsView(services.preferences(), services.messages());
            case HELP -> new HelpView(services.preferences(), services.messages());
        };
    }
}
