package dev.tilework.ui.home;

import dev.tilework.history.Bests;
import dev.tilework.history.Kind;
import dev.tilework.ui.navigation.Navigator;
import dev.tilework.ui.navigation.Page;
import dev.tilework.ui.session.GameStarter;
import dev.tilework.ui.session.SnakeSession;
import dev.tilework.ui.tasks.Timekeeper;
import dev.tilework.ui.text.Figures;
import dev.tilework.ui.text.GameNames;
import dev.tilework.ui.text.Messages;
import dev.tilework.ui.transfer.Exporter;
import java.util.function.Supplier;

/** Where the menu leads. */
public record HomeViewModel(
        GameStarter starter,
        SnakeSession snake,
        Supplier<Bests> bests,
        Exporter exporter,
        Navigator navigator,
        Timekeeper time,
        Messages messages) {
    boolean overSnake() {
        return navigator.game() == Page.SNAKE;
    }

    String currentGame() {
        GameNames names = new GameNames(messages);
        return overSnake()
                ? names.fullName(new Kind.Snake(snake.options()))
                : names.title(starter.session().record().get());
    }

    String dailyStanding() {
        int streak = bests.get().streak(time.today());
        return streak == 0
                ? messages.get("dailyAbout")
                : Figures.joined(
                        messages.count("streak", streak),
                        bests.get().completedDaily(time.today()) ? messages.get("doneToday") : "");
    }

    boolean cameBack() {
        return !navigator.previous().isGame();
    }

    void daily() {
        starter.daily();
    }

    void newGame() {
        open(overSnake() ? Page.NEW_SNAKE : Page.NEW_GAME);
    }

    void switchGame() {
        open(overSnake() ? Page.PLAY : Page.SNAKE);
    }

    void copyPosition() {
        exporter.copyPosition(starter.session().game().board());
    }

    void open(Page page) {
        navigator.open(page);
    }
}
