package dev.tilework.ui.game.play;

import java.util.List;

/** How fast autoplay goes. */
enum Pace {
    WATCH(280, 15),
    BRISK(70, 8),
    FLAT_OUT(0, 1);

    final int pauseMillis;
    final int thinkingMillis;

    Pace(int pauseMillis, int thinkingMillis) {
        this.pauseMillis = pauseMillis;
        this.thinkingMillis = thinkingMillis;
    }

    Pace next() {
        List<Pace> all = List.of(values());
        return all.get((all.indexOf(this) + 1) % all.size());
    }
}
