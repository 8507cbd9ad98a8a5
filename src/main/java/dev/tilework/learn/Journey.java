package dev.tilework.learn;

import dev.tilework.coach.level.Corner;
import dev.tilework.coach.level.Level;
import dev.tilework.history.Kind;
import dev.tilework.history.Summary;
import dev.tilework.storage.GameShelf;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * How far the player has come along the path.
 *
 * @param corner the one that the player has chosen for Learn, if any
 */
public record Journey(List<Leg> legs, Optional<Corner> corner) {
    /** What a stage consists of, in the order in which it is suggested. */
    public enum Part {
        LESSONS,
        POSITIONS,
        DRILL,
        GAME
    }

    /**
     * The progress in one stage.
     *
     * @param made the day on which its tile was first made unassisted
     * @param lessons the ids of its finished lessons
     * @param positions how many were answered rightly at the first try
     * @param wins how often its drill was won without help
     */
    public record Leg(Stage stage, Optional<LocalDate> made, Set<String> lessons, int positions, int wins) {
        public Part next() {
            if (lessons.size() < stage.lessonIds().size()) {
                return Part.LESSONS;
            }
            return positions < Stage.POSITIONS ? Part.POSITIONS : wins < Training.WINS ? Part.DRILL : Part.GAME;
        }

        public boolean isBegun() {
            return !lessons.isEmpty() || positions > 0 || wins > 0;
        }
    }

    /** Reads the disk. A stage that a game has finished is noted, so that it stays done if the game is deleted. */
    public static Journey read(Transcript transcript, GameShelf games, ZoneId zone) {
        List<Summary> played = games.list().games();
        List<Leg> legs = new ArrayList<>();
        for (Stage stage : Stage.values()) {
            if (transcript.madeOn(stage).isEmpty()) {
                played.stream()
                        .filter(game -> game instanceof Summary.Tiles tiles && finishes(tiles, stage))
                        .map(game -> LocalDate.ofInstant(game.started(), zone))
                        .min(Comparator.naturalOrder())
                        .ifPresent(day -> transcript.made(stage, day));
            }
            legs.add(new Leg(
                    stage,
                    transcript.madeOn(stage),
                    stage.lessonIds().stream().filter(transcript::hasFinished).collect(Collectors.toUnmodifiableSet()),
                    transcript.positionsSolved(stage),
                    transcript.wins(stage.drill())));
        }
        return new Journey(List.copyOf(legs), transcript.chosenCorner());
    }

    /** Returns whether a tile made in this kind of game finishes its stage. */
    public static boolean counts(Kind.Tiles kind) {
        return kind.size().equals(Kind.Tiles.DEFAULT.size()) && !kind.rules().chainsMerges();
    }

    private static boolean finishes(Summary.Tiles game, Stage stage) {
        return !game.imported()
                && !game.setUp()
                && counts(game.kind())
                && game.achievements().milestones().stream().anyMatch(reached -> reached.tile() == stage.tile());
    }

    public Leg leg(Stage stage) {
        return legs.stream().filter(leg -> leg.stage() == stage).findFirst().orElseThrow();
    }

    /** Returns the first stage whose tile is yet to be made. After the last come the endgames. */
    public Optional<Leg> current() {
        return legs.stream().filter(leg -> leg.made().isEmpty()).findFirst();
    }

    /** Returns the tile for a drill: that of the present stage, unless one lucky game has put it beyond the level. */
    public long tileFor(Level.Rated level) {
        long next = current().orElse(legs.get(legs.size() - 1)).stage().tile();
        return Math.max(Stage.CORNER.tile(), Math.min(next, 2 * level.usualTile()));
    }
}
