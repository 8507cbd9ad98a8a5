package dev.tilework.ui.game.session;

import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.history.Origin;
import dev.tilework.learn.Setup;
import dev.tilework.storage.GameShelf;
import dev.tilework.storage.Journal;
import dev.tilework.twenty48.Game;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** Changes which game of 2048 is the real one. A game that makes way is always filed, never dropped. */
public final class GameStarter {
    private final GameSession session;
    private final Dealer dealer;
    private final Filing filing;
    private final GameShelf games;
    private final Worker disk;
    private final Navigator navigator;

    public GameStarter(
            GameSession session, Dealer dealer, Filing filing, GameShelf games, Worker disk, Navigator navigator) {
        this.session = session;
        this.dealer = dealer;
        this.filing = filing;
        this.games = games;
        this.disk = disk;
        this.navigator = navigator;
    }

    public void startNew(Kind.Tiles kind, OptionalLong chosenSeed) {
        play(dealer.deal(kind, chosenSeed));
    }

    public void startFrom(Setup position) {
        play(dealer.position(position));
    }

    /** Goes to today's first attempt, or to its result once it is over. The attempt is spent only once it is on the board. */
    public void daily() {
        disk.run(navigator.intend(), dealer::daily, attempt -> {
            if (attempt.record().origin() instanceof Origin.Daily daily && !daily.firstAttempt()) {
                navigator.open(new Route.Daily(daily.date()));
            } else {
                play(attempt);
            }
        });
    }

    /** Goes on with whichever attempt at today's game is under way, or starts another. */
    public void dailyAgain() {
        disk.run(navigator.intend(), dealer::daily, this::play);
    }

    /** Finds the game that a daily one has taken the board from, or else deals one that is stored once it is played. */
    public void findRegularGame(LatestRequest.Ticket ticket, Consumer<Journal<GameRecord>> then) {
        disk.run(ticket, regularGame(), then);
    }

    /** Returns the search of {@link #findRegularGame}, which reads the disk. */
    public Worker.Job<Journal<GameRecord>> regularGame() {
        Kind.Tiles kind = session.regularKind();
        return () -> games.inProgress(kind)
                .filter(kept -> !kept.record().game().over())
                .orElseGet(() -> dealer.deal(kind, OptionalLong.empty()));
    }

    public void play(Journal<GameRecord> journal) {
        Optional<String> displaced = games.displacedBy(journal);
        games.play(journal);
        session.switchTo(journal);
        navigator.open(Page.PLAY);
        displaced.ifPresent(id -> filing.fileAway(id, GameRecord.class, this::play));
    }

    /** Makes the game on the board the one that the next start opens. */
    public void markPlayedLast() {
        games.play(session.journal().get());
    }

    /** Takes a deleted game off the board, where playing on would store it again. */
    public void forget(String id, Journal<GameRecord> successor) {
        if (session.journal().get().id().equals(id)) {
            session.switchTo(successor);
        }
    }

    /** Puts a game whose delete was undone back on the board, if nothing has been played there since. */
    public void recall(Journal<GameRecord> journal) {
        Game back = journal.record().game();
        if (session.record().get().untouched()
                && !back.over()
                && Kind.Tiles.of(back).equals(Kind.Tiles.of(session.game()))) {
            session.switchTo(journal);
        }
    }
}
