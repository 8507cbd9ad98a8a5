package dev.tilework.ui.study.task;

import dev.tilework.learn.Journey;
import dev.tilework.learn.Puzzles;
import dev.tilework.learn.Stage;
import dev.tilework.learn.Transcript;
import dev.tilework.storage.Store;
import dev.tilework.ui.kit.text.Messages;
import java.time.ZonedDateTime;
import java.util.Optional;

/**
 * What Learn has waiting for the player.
 *
 * @param leg the stage that they are at, unless only the endgames are left
 */
public record NextStep(Optional<Journey.Leg> leg, int puzzlesDue) {
    /** Reads the disk. */
    public static NextStep read(Store store, ZonedDateTime now) {
        return new NextStep(
                Journey.read(new Transcript(store), store.games(), now.getZone())
                        .current(),
                new Puzzles(store).due(now.toLocalDate()).size());
    }

    /** Returns the tile that is to be made next. */
    public long tile() {
        return leg.map(at -> at.stage().tile()).orElse(2 * Stage.FORESIGHT.tile());
    }

    public String name(Messages messages) {
        return leg.map(at -> switch (at.next()) {
                    case LESSONS -> messages.get("nextLessons", messages.name(at.stage()));
                    case POSITIONS -> messages.get("nextPositions", tile());
                    case DRILL -> messages.get("nextDrill", tile());
                    case GAME -> messages.get("nextGame", tile());
                })
                .orElseGet(() -> messages.get("nextEndgames"));
    }

    /** Is empty on a day with no puzzles. */
    public String puzzles(Messages messages) {
        return puzzlesDue == 0 ? "" : messages.count("puzzlesDue", puzzlesDue);
    }
}
