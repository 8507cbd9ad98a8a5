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

    /**
     * What the games' cards say.
     *
     * @param board empty for a deal that has not been moved, which is not stored and so differs each time
     */
    record Cards(
            Optional<Board> board,
            long goal,
            String tiles,
            String tilesButton,
            String month,
            String day,
            String daily,
            String streak,
            String dailyButton,
            String snake,
            String snakeButton,
            Card underneath) {}

    /**
     * What the Learn card says.
     *
     * @param due empty when no mistake waits
     */
    record Learning(long tile, String next, String due) {}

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

    /** Is empty until the disk has been read. */
    ObservableValue<Optional<Learning>> learning() {
        return messages.bind(
                () -> nextStep.get()
                        .map(next -> new Learning(next.tile(), next.name(messages), next.puzzles(messages))),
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

    /** Goes on with the game under way, or starts one of the kind last played. */
    void playSnake() {
        if (isSnakeUnderWay()) {
            navigator.open(Page.SNAKE);
        } else {
            snake.startNew(snakeKind());
        }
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
        long snakeBest = snake.best(snakeKind());
        GameNames names = new GameNames(messages);
        return new Cards(
                record.untouched()
                        ? Optional.empty()
                        : Optional.of(record.game().board()),
                record.game().goal(),
                Figures.joined(
                        names.title(record),
                        record.canUndo() ? messages.number(record.game().score()) : ""),
                messages.get(record.game().over() ? "result" : record.canUndo() ? "continue" : "play"),
                messages.date("monthPattern", today).toUpperCase(Locale.ROOT),
                String.valueOf(today.getDayOfMonth()),
                names.daily(today),
                bests.streak(today) == 0 ? messages.get("dailyAbout") : messages.count("streak", bests.streak(today)),
                messages.get(isDailyDone() ? "result" : bests.attemptedDaily(today) ? "continue" : "play"),
                snakeBest == 0 ? messages.get("snakeAbout") : messages.get("bestIs", messages.number(snakeBest)),
                messages.get(isSnakeUnderWay() ? "continue" : "play"),
                navigator.game() == Page.SNAKE ? Card.SNAKE : session.isDaily() ? Card.DAILY : Card.TILES);
    }

    /** The classic game is the default of a new data folder, but the brisk one is the better first game. */
    private SnakeOptions snakeKind() {
        boolean newcomer = snake.options().equals(SnakeOptions.CLASSIC)
                && snake.journal().get().isEmpty()
                && snake.best(SnakeOptions.CLASSIC) == 0;
        return newcomer ? SnakeOptions.BRISK : snake.options();
    }

    private boolean isSnakeUnderWay() {
        return snake.journal()
                .get()
                .filter(journal -> !journal.record().game().over())
                .isPresent();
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
