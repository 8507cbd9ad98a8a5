package dev.tilework.ui.game.play;

import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.history.Origin;
import dev.tilework.history.Summary;
import dev.tilework.twenty48.Tile;
import dev.tilework.twenty48.Turn;
import dev.tilework.ui.game.session.GameSession;
import dev.tilework.ui.game.session.MoveSounds;
import dev.tilework.ui.game.session.PastGames;
import dev.tilework.ui.kit.sound.Cue;
import dev.tilework.ui.kit.sound.Speaker;
import dev.tilework.ui.kit.tasks.LatestRequest;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Notices the moments of the real game, and gives each its sound. */
public final class Moments {
    private static final long SMALLEST_NOTICED = 8;

    private final GameSession session;
    private final PastGames past;
    private final ObjectProperty<Long> largestEver;
    private final Speaker speaker;
    private final ObjectProperty<Optional<Moment>> latest = new SimpleObjectProperty<>(Optional.empty());
    private final BooleanProperty newBest = new SimpleBooleanProperty();
    private final LatestRequest lookUp = new LatestRequest();
    private long scoreToBeat;

    public Moments(GameSession session, PastGames past, ObjectProperty<Long> largestEver, Speaker speaker) {
        this.session = session;
        this.past = past;
        this.largestEver = largestEver;
        this.speaker = speaker;
        session.journal().subscribe(journal -> begin());
        session.record().subscribe(this::weigh);
        past.recounts().subscribe((before, now) -> aim());
    }

    /** Returns the last move's moment, which is empty if it had none. */
    ObservableValue<Optional<Moment>> latest() {
        return latest;
    }

    /** Returns whether the game, unassisted, has passed the best that there was. */
    ObservableValue<Boolean> newBest() {
        return newBest;
    }

    /** Looks at a move that the player has just made. */
    void notice(Turn turn) {
        Optional<Tile> made = MoveSounds.largestMerge(turn);
        boolean firstEver = made.filter(this::isFirstEver).isPresent();
        latest.set(Optional.empty());
        if (made.isPresent() && turn.after().won() && !turn.before().won()) {
            show(new Moment.Win(made.get(), firstEver), new Cue.Win());
        } else if (turn.after().over()) {
            show(new Moment.Loss(), new Cue.Loss());
        } else if (firstEver && made.orElseThrow().value() >= SMALLEST_NOTICED) {
            show(new Moment.FirstTile(made.get()), new Cue.FirstTile());
        } else if (newBest.get() && turn.before().score() <= scoreToBeat) {
            speaker.play(new Cue.NewBest());
        }
    }

    void warn() {
        speaker.play(new Cue.Wrong());
    }

    private void show(Moment moment, Cue cue) {
        latest.set(Optional.of(moment));
        speaker.play(cue);
    }

    /** Tiles that came with a position, or from the coach, are not the player's own making. */
    private boolean isFirstEver(Tile tile) {
        if (largestEver.get() < 0) {
            past.ask(lookUp.next(), Moments::largestIn, largest -> largestEver.set(Math.max(largest, tile.value())));
            return false;
        }
        boolean first = isOwn(session.record().get().origin()) && tile.value() > largestEver.get();
        if (first) {
            largestEver.set(tile.value());
        }
        return first;
    }

    private static long largestIn(List<Summary> games) {
        return games.stream()
                .mapToLong(game -> game instanceof Summary.Tiles tiles && isOwn(tiles.origin()) ? tiles.topTile() : 0)
                .max()
                .orElse(0);
    }

    private static boolean isOwn(Origin origin) {
        return origin == Origin.Undated.FRESH || origin instanceof Origin.Daily;
    }

    private void begin() {
        latest.set(Optional.empty());
        aim();
    }

    private void aim() {
        GameRecord record = session.journal().get().record();
        scoreToBeat =
                past.scoreToBeat(Kind.Tiles.of(record.game()), record.game().score());
        weigh(record);
    }

    private void weigh(GameRecord record) {
        newBest.set(
                scoreToBeat > 0 && record.game().score() > scoreToBeat && !record.assisted() && isOwn(record.origin()));
    }
}
