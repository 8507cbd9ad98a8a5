package dev.tilework.ui.game.session;

import dev.tilework.twenty48.MoveResult;
import dev.tilework.twenty48.Tile;
import dev.tilework.twenty48.TileMove;
import dev.tilework.twenty48.Turn;
import dev.tilework.ui.kit.sound.Cue;
import dev.tilework.ui.kit.sound.Speaker;
import java.util.Optional;
import javafx.beans.value.ObservableValue;

/** Gives a board's moves their sound: a breath for a slide, and a note for the largest merge. */
public final class MoveSounds {
    private MoveSounds() {}

    public static void follow(ObservableValue<BoardUpdate> board, Speaker speaker) {
        board.subscribe((before, update) -> {
            if (update instanceof BoardUpdate.Played played) {
                speaker.play(largestMerge(played.turn())
                        .<Cue>map(tile -> new Cue.Merge(tile.value()))
                        .orElseGet(Cue.Slide::new));
            } else if (update instanceof BoardUpdate.Undone || update instanceof BoardUpdate.Slid) {
                speaker.play(new Cue.Slide());
            }
        });
    }

    /** Returns the largest tile that a turn made, where its last slide left it. */
    public static Optional<Tile> largestMerge(Turn turn) {
        Optional<Tile> largest = Optional.empty();
        for (MoveResult slide : turn.slides()) {
            Optional<Tile> before = largest;
            for (TileMove journey : slide.tileMoves()) {
                long known = largest.map(Tile::value).orElse(0L);
                if (journey.merges() && 2 * journey.value() > known) {
                    largest = Optional.of(new Tile(journey.to(), 2 * journey.value()));
                } else if (before.equals(Optional.of(new Tile(journey.from(), known)))) {
                    largest = Optional.of(new Tile(journey.to(), known));
                }
            }
        }
        return largest;
    }
}
