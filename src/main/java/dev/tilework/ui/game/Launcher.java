package dev.tilework.ui.game;

import dev.tilework.record.GameRecord;
import dev.tilework.record.Kind;
import dev.tilework.record.Origin;
import dev.tilework.record.SnakeRecord;
import dev.tilework.record.Summary;
import dev.tilework.settings.Setting;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.storage.Journal;
import dev.tilework.twenty48.Game;
import dev.tilework.ui.navigation.Page;
import dev.tilework.ui.notices.Action;
import dev.tilework.ui.session.GameSession;
import dev.tilework.ui.state.Services;
import dev.tilework.ui.text.Messages;
import java.time.LocalDate;
import java.util.Optional;
import java.util.OptionalLong;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;

/** Puts games on the board or in the viewer. A game that makes way is always filed, never dropped. */
public final class Launcher {
    private final Services services;
    private final GameSession open;
    private final ReadOnlyObjectWrapper<Journal<GameRecord>> watched;
    private final ObjectProperty<Optional<Journal<SnakeRecord>>> snake;

    private boolean reviewing;

    public Launcher(Services services, GameSession open, Optional<Journal<SnakeRecord>> snakeInProgress) {
        this.services = services;
        this.open = open;
        this.watched = new ReadOnlyObjectWrapper<>(open.journal().get());
        this.snake = new SimpleObjectProperty<>(snakeInProgress);
    }

    public GameSession openGame() {
        return open;
    }

    /** Returns the game in the viewer. */
    public ReadOnlyObjectProperty<Journal<GameRecord>> watched() {
        return watched.getReadOnlyProperty();
    }

    /** Returns the game of Snake on its field, which is empty until a new game's first step. */
    public ObjectProperty<Optional<Journal<SnakeRecord>>> snake() {
        return snake;
    }

    public void startNew(Kind.Tiles kind, OptionalLong chosenSeed) {
        Game game = Game.start(
                kind.rules(),
                kind.size(),
                chosenSeed.orElseGet(services.workers().seeds()));
        start(game, chosenSeed.isPresent() ? Origin.Plain.CHOSEN : Origin.Plain.FRESH);
    }

    /** Goes on with today's game, or starts an attempt at it. */
    public void daily() {
        LocalDate today = services.workers().today();
        services.onDisk(() -> services.games().daily(today), running -> {
            Origin.Daily attempt =
                    new Origin.Daily(today, !services.games().records().attemptedDaily(today));
            running.ifPresentOrElse(this::play, () -> start(attempt.game(), attempt));
        });
    }

    public void play(Journal<GameRecord> journal) {
        services.games().play(journal);
        open.switchTo(journal);
        services.navigator().open(Page.PLAY);
    }

    /** Plays a game, and offers the way back to an unfinished one that it pushed out of its slot. */
    public void playInstead(Journal<?> journal) {
        Optional<String> displaced = services.games().displacedBy(journal);
        resume(journal);
        displaced.ifPresent(id -> services.onDisk(() -> fileAway(id), found -> found.ifPresent(this::offerWayBack)));
    }

    /** Returns whether the game in the viewer was opened to see where it went wrong, and not to be watched. */
    public boolean reviewing() {
        return reviewing;
    }

    public void watch(Journal<GameRecord> journal) {
        view(journal, false);
    }

    public void review(Journal<GameRecord> journal) {
        view(journal, true);
    }

    private void view(Journal<GameRecord> journal, boolean toReview) {
        reviewing = toReview;
        watched.set(journal);
        services.navigator().open(Page.REVIEW);
    }

    /** Files the game of Snake that is under way, and shows a field that waits for the first key. */
    public void newSnake(SnakeOptions options) {
        Optional<Journal<SnakeRecord>> before = snake.get();
        services.games().leaveSnake();
        showSnake(options, Optional.empty());
        before.ifPresent(this::offerWayBack);
        services.workers().disk().execute(services.games()::releaseFiled);
    }

    private Optional<Journal<?>> fileAway(String id) {
        Optional<Journal<?>> filed = services.games().open(id);
        services.games().releaseFiled();
        return filed;
    }

    private void resume(Journal<?> journal) {
        journal.as(GameRecord.class).ifPresent(this::play);
        journal.as(SnakeRecord.class).ifPresent(kept -> {
            services.games().play(kept);
            showSnake(kept.record().game().options(), Optional.of(kept));
        });
    }

    /** Takes a deleted game off its board, where playing on would store it again. */
    public void forget(String id) {
        if (open.journal().get().id().equals(id)) {
            Kind.Tiles kind = Kind.Tiles.of(open.game());
            open.switchTo(draft(
                    Game.start(
                            kind.rules(),
                            kind.size(),
                            services.workers().seeds().getAsLong()),
                    Origin.Plain.FRESH));
        }
        snake.set(snake.get().filter(journal -> !journal.id().equals(id)));
    }

    /** Puts a game whose delete was undone back on the board, if nothing has been played there since. */
    public void recall(Journal<?> journal) {
        GameRecord onBoard = open.record().get();
        journal.as(GameRecord.class)
                .filter(back -> onBoard.untouched()
                        && !back.record().game().over()
                        && Kind.Tiles.of(back.record().game()).equals(Kind.Tiles.of(onBoard.game())))
                .ifPresent(open::switchTo);
    }

    private void showSnake(SnakeOptions options, Optional<Journal<SnakeRecord>> journal) {
        services.preferences().set(Setting.SNAKE, options);
        snake.set(journal);
        services.navigator().open(Page.SNAKE);
    }

    private void offerWayBack(Journal<?> journal) {
        Summary game = journal.summary();
        if (game.moves() > 0 && !game.finished()) {
            Messages messages = services.messages();
            services.notices()
                    .offer(messages.get("filedAway"), new Action(messages.get("goBack"), () -> resume(journal)));
        }
    }

    private void start(Game game, Origin origin) {
        playInstead(draft(game, origin));
    }

    private Journal<GameRecord> draft(Game game, Origin origin) {
        return services.games()
                .draft(GameRecord.begin(game, origin, services.workers().now()));
    }
}
