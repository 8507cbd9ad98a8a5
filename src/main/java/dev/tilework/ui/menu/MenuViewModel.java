package dev.tilework.ui.menu;

import dev.tilework.record.GameRecord;
import dev.tilework.record.Kind;
import dev.tilework.record.Records;
import dev.tilework.settings.Setting;
import dev.tilework.ui.game.Launcher;
import dev.tilework.ui.navigation.Page;
import dev.tilework.ui.state.Services;
import dev.tilework.ui.text.Figures;
import dev.tilework.ui.text.Messages;
import dev.tilework.ui.transfer.Exporter;
import java.time.LocalDate;

/** Where the menu leads. */
public record MenuViewModel(Services services, Launcher launcher) {
    boolean overSnake() {
        return services.navigator().game() == Page.SNAKE;
    }

    String currentGame() {
        GameRecord record = launcher.openGame().record().get();
        return overSnake()
                ? services.messages()
                        .fullName(new Kind.Snake(services.preferences().get(Setting.SNAKE)))
                : services.messages().title(Kind.Tiles.of(record.game()), record.origin());
    }

    String dailyStanding() {
        LocalDate today = services.workers().today();
        Records records = services.games().records();
        int streak = records.streak(today);
        Messages messages = services.messages();
        return streak == 0
                ? messages.get("dailyAbout")
                : Figures.joined(
                        messages.count("streak", streak),
                        records.completedDaily(today) ? messages.get("doneToday") : "");
    }

    boolean cameBack() {
        return !services.navigator().previous().isGame();
    }

    void newGame() {
        open(overSnake() ? Page.NEW_SNAKE : Page.NEW_GAME);
    }

    void switchGame() {
        open(overSnake() ? Page.PLAY : Page.SNAKE);
    }

    void copyPosition() {
        new Exporter(services).copyPosition(launcher.openGame().game().board());
    }

    void open(Page page) {
        services.navigator().open(page);
    }
}
