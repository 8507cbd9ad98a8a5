package dev.tilework.ui.game.play;

import dev.tilework.history.GameRecord;
import dev.tilework.ui.kit.tasks.Timekeeper;
import java.util.function.LongSupplier;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.ReadOnlyLongWrapper;

/** Times the gap between moves while the player is there, and ticks for the screen only shortly after input. */
final class PlayClock {
    private static final long LIVELY_MILLIS = 5000;
    private static final long SECOND = 1000;

    private final Timekeeper time;
    private final LongSupplier playedMillis;
    private final ReadOnlyLongWrapper shownSeconds = new ReadOnlyLongWrapper();
    private boolean inGap;
    private boolean attended;
    private long gapSoFar;
    private long countingSince;
    private long lastInput;
    private boolean tickPending;

    PlayClock(Timekeeper time, LongSupplier playedMillis) {
        this.time = time;
        this.playedMillis = playedMillis;
    }

    ReadOnlyLongProperty shownSeconds() {
        return shownSeconds.getReadOnlyProperty();
    }

    /** Returns the time since the last move, without the time spent elsewhere. The first move has none. */
    int gapMillis() {
        long running = attended ? time.millis() - countingSince : 0;
        return inGap ? (int) Math.min(GameRecord.LONGEST_GAP_MILLIS, gapSoFar + running) : 0;
    }

    /** Starts the next gap, or with false, waits for a first move. */
    void restart(boolean running) {
        inGap = running;
        gapSoFar = 0;
        countingSince = time.millis();
        noteInput();
    }

    void attend(boolean present) {
        gapSoFar = gapMillis();
        countingSince = time.millis();
        attended = present;
    }

    void noteInput() {
        lastInput = time.millis();
        repaint();
    }

    private void repaint() {
        long total = playedMillis.getAsLong() + gapMillis();
        shownSeconds.set(total / SECOND);
        long untilNextSecond = SECOND - total % SECOND;
        boolean lively = time.millis() + untilNextSecond - lastInput <= LIVELY_MILLIS;
        if (inGap && attended && lively && !tickPending) {
            tickPending = true;
            time.after(untilNextSecond, () -> {
                tickPending = false;
                repaint();
            });
        }
    }
}
