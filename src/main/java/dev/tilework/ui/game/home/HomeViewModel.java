package dev.tilework.ui.game.home;

import dev.tilework.history.Bests;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Origin;
import dev.tilework.learn.Puzzles;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.storage.Journal;
import dev.tilework.twenty48.Board;
import dev.tilework.ui.game.session.GameStarter;
import dev.tilework.ui.game.session.SnakeSession;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.GameNames;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.library.transfer.Exporter;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.Page;
import java.time.LocalDate;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The three games as they stand, and where else Home leads. */
public final class HomeViewModel {
    private final GameStarter starter;
    private final SnakeSession snake;
    private final Exporter exporter;
    private final Puzzles puzzles;
    private final IntegerProperty puzzlesDue = new SimpleIntegerProperty();
    private final LatestRequest counting = new LatestRequest();
    private final ObjectProperty<Journal<GameRecord>> regular;
    private final LatestRequest finding = new LatestRequest();
    private final Navigator navigator;
    private final Timekeeper time;
    private final Messages messages;

    /** What the cards say. */
    record Cards(
            Board board,
            String tiles,
            String tilesButton,
            String month,
            String day,
            String daily,
            String streak,
            String dailyButton,
            boolean snakeUnderWay) {}

    public HomeViewModel(
            GameStarter starter,
            SnakeSession snake,
            Exporter exporter,
            Puzzles puzzles,
            Timekeeper time,
            Messages messages) {
        this.starter = starter;
        this.snake = snake;
        this.exporter = exporter;
        this.navigator = starter.navigator();
        this.puzzles = puzzles;
        regular = new SimpleObjectProperty<>(starter.session().journal().get());
        this.time = time;
        this.messages = messages;
    }

    /** Returns the game on the 2048 card. While the daily game is on the board, that is another one. */
    ObservableValue<Journal<GameRecord>> regular() {
        return regular;
    }

    Cards cards() {
        GameRecord record = regular.get().record();
        GameRecord playing = starter.session().record().get();
        LocalDate today = time.today();
        Bests bests = starter.games().bests();
        GameNames names = new GameNames(messages);
        boolean onTheBoard = playing.origin().equals(new Origin.Daily(today, true));
        boolean done = onTheBoard ? playing.game().over() : bests.completedDaily(today);
        return new Cards(
                record.game().board(),
                Figures.joined(
                        names.title(record),
                        record.canUndo() ? messages.number(record.game().score()) : ""),
                messages.get(record.game().over() ? "result" : record.canUndo() ? "continue" : "play"),
                messages.get("months").split(" ", -1)[today.getMonthValue() - 1],
                String.valueOf(today.getDayOfMonth()),
                names.daily(today),
                bests.streak(today) == 0 ? messages.get("dailyAbout") : messages.count("streak", bests.streak(today)),
                messages.get(done ? "result" : bests.attemptedDaily(today) ? "continue" : "play"),
                snake.journal()
                        .get()
                        .filter(journal -> !journal.record().game().over())
                        .isPresent());
    }

    ObservableValue<String> learning() {
        return messages.bind(
                () -> puzzlesDue.get() == 0
                        ? messages.get("learnAbout")
                        : messages.count("puzzlesDue", puzzlesDue.get()),
                puzzlesDue);
    }

    void shown() {
        if (starter.session().isDaily()) {
            starter.findRegularGame(finding.next(), regular::set);
        } else {
            finding.cancel();
            regular.set(starter.session().journal().get());
        }
        LocalDate today = time.today();
        starter.disk().run(counting.next(), () -> puzzles.waiting(today), puzzlesDue::set);
    }

    boolean overSnake() {
        return navigator.game() == Page.SNAKE;
    }

    boolean overDaily() {
        return !overSnake() && starter.session().isDaily();
    }

    void playRegular() {
        if (starter.session().isDaily()) {
            starter.findRegularGame(navigator.intend(), starter::play);
        } else {
            navigator.open(Page.PLAY);
        }
    }

    boolean cameBack() {
        return !navigator.previous().isGame();
    }

    void daily() {
        starter.daily();
    }

    void startSnake(SnakeOptions options) {
        snake.startNew(options);
    }

    void copyPosition() {
        exporter.copyPosition(starter.session().game().board());
    }

    void open(Page page) {
        navigator.open(page);
    }
}
