package dev.tilework.ui.game.home;

import dev.tilework.history.Bests;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Origin;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.storage.GameShelf;
import dev.tilework.storage.Journal;
import dev.tilework.twenty48.Board;
import dev.tilework.ui.game.session.GameSession;
import dev.tilework.ui.game.session.GameStarter;
import dev.tilework.ui.game.session.SnakeSession;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.kit.tasks.WallClock;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.GameNames;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.PageModel;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.study.task.NextStep;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The three games as they stand, and where else Home leads. */
public final class HomeViewModel implements PageModel {
    private final GameSession session;
    private final GameStarter starter;
    private final SnakeSession snake;
    private final GameShelf games;
    private final Supplier<NextStep> path;
    private final Worker disk;
    private final Navigator navigator;
    private final WallClock clock;
    private final Messages messages;
    private final ObjectProperty<Optional<NextStep>> nextStep = new SimpleObjectProperty<>(Optional.empty());
    private final IntegerProperty visits = new SimpleIntegerProperty();
    private final LatestRequest counting = new LatestRequest();
    private final LatestRequest finding = new LatestRequest();

    /** The game on the 2048 card. While the daily game is on the board, that is another one. */
    private final ObjectProperty<Journal<GameRecord>> regular;

    /** The card of the game that lies under Home. */
    enum Card {
        TILES,
        DAILY,
        SNAKE
    }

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
            boolean snakeUnderWay,
            Card underneath) {}

    public HomeViewModel(
            GameSession session,
            GameStarter starter,
            SnakeSession snake,
            GameShelf games,
            Supplier<NextStep> path,
            Worker disk,
            Navigator navigator,
            Timekeeper time,
            Messages messages) {
        this.session = session;
        this.starter = starter;
        this.snake = snake;
        this.games = games;
        this.path = path;
        this.disk = disk;
        this.navigator = navigator;
        this.messages = messages;
        regular = new SimpleObjectProperty<>(session.journal().get());
        clock = new WallClock(time);
        clock.today().subscribe((yesterday, today) -> findNextStep());
        // The library lies behind Home. A listing now mends its index and the bests, and warms the code.
        disk.run(games::list, listed -> visits.set(visits.get() + 1));
    }

    ObservableValue<Cards> cards() {
        return messages.bind(this::readCards, regular, visits, clock.today());
    }

    ObservableValue<String> learning() {
        return messages.bind(
                () -> nextStep.get()
                        .map(next -> next.puzzlesDue() == 0 ? next.name(messages) : next.puzzles(messages))
                        .orElse(""),
                nextStep);
    }

    @Override
    public void shown() {
        clock.start();
        if (session.isDaily()) {
            starter.findRegularGame(finding.next(), regular::set);
        } else {
            finding.cancel();
            regular.set(session.journal().get());
        }
        visits.set(visits.get() + 1);
        findNextStep();
    }

    @Override
    public void hidden() {
        clock.stop();
    }

    void playRegular() {
        if (session.isDaily()) {
            starter.findRegularGame(navigator.intend(), starter::play);
        } else {
            navigator.open(Page.PLAY);
        }
    }

    /** The button does what it says, even in the moment after midnight before it changes. */
    void daily() {
        if (isDailyDone()) {
            navigator.open(new Route.Daily(today()));
        } else {
            starter.daily();
        }
    }

    void startSnake(SnakeOptions options) {
        snake.startNew(options);
    }

    Board position() {
        return session.game().board();
    }

    void open(Route route) {
        navigator.open(route);
    }

    private void findNextStep() {
        disk.run(counting.next(), path::get, next -> nextStep.set(Optional.of(next)));
    }

    private Cards readCards() {
        GameRecord record = regular.get().record();
        LocalDate today = today();
        Bests bests = games.bests();
        GameNames names = new GameNames(messages);
        return new Cards(
                record.game().board(),
                Figures.joined(
                        names.title(record),
                        record.canUndo() ? messages.number(record.game().score()) : ""),
                messages.get(record.game().over() ? "result" : record.canUndo() ? "continue" : "play"),
                messages.date("monthPattern", today).toUpperCase(Locale.ROOT),
                String.valueOf(today.getDayOfMonth()),
                names.daily(today),
                bests.streak(today) == 0 ? messages.get("dailyAbout") : messages.count("streak", bests.streak(today)),
                messages.get(isDailyDone() ? "result" : bests.attemptedDaily(today) ? "continue" : "play"),
                snake.journal()
                        .get()
                        .filter(journal -> !journal.record().game().over())
                        .isPresent(),
                navigator.game() == Page.SNAKE ? Card.SNAKE : session.isDaily() ? Card.DAILY : Card.TILES);
    }

    private boolean isDailyDone() {
        GameRecord playing = session.record().get();
        return playing.origin().equals(new Origin.Daily(today(), true))
                ? playing.game().over()
                : games.bests().completedDaily(today());
    }

    private LocalDate today() {
        return clock.today().getValue();
    }
}
