package dev.tilework.twenty48;

import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The presets. Each is a row of data; {@link Game} reads it. */
public enum Rules {
    CLASSIC(1, 10, Opening.TWO_TILES, Merging.ONCE, Goal.PLAY_ON),
    NORMAL(1, 5, Opening.TWO_TILES, Merging.ONCE, Goal.ENDS_GAME),
    HARD(1, 10, Opening.TWO_TILES, Merging.ONCE, Goal.ENDS_GAME),
    MEADOW(2, 5, Opening.ONE_TILE, Merging.ONCE, Goal.PLAY_ON),
    EVEN(1, 2, Opening.ONE_TILE, Merging.ONCE, Goal.NONE),
    CASCADE(1, 3, Opening.ONE_TWO, Merging.CHAINED, Goal.NONE);

    enum Opening {
        TWO_TILES,
        ONE_TILE,
        ONE_TWO
    }

    private enum Merging {
        ONCE,
        CHAINED
    }

    private enum Goal {
        PLAY_ON,
        ENDS_GAME,
        NONE
    }

    private static final int GOAL_EXPONENT = 11;

    final int fours;
    final int outOf;
    final Opening opening;
    private final Merging merging;
    private final Goal goal;

    Rules(int fours, int outOf, Opening opening, Merging merging, Goal goal) {
        this.fours = fours;
        this.outOf = outOf;
        this.opening = opening;
        this.merging = merging;
        this.goal = goal;
    }

    /**
     * Finds a preset by its name, in either case.
     *
     * @throws IllegalArgumentException with a message that lists the names
     */
    public static Rules parse(String name) {
        for (Rules rules : values()) {
            if (rules.name().equalsIgnoreCase(name)) {
                return rules;
            }
        }
        throw new IllegalArgumentException(
                "'" + name + "' is not a preset: choose from " + Arrays.toString(values()) + ".");
    }

    /** {@return the chance that a new tile is a 4 rather than a 2} */
    public double chanceOfFour() {
        return (double) fours / outOf;
    }

    /** {@return whether a move repeats its slide until nothing changes; the score then comes from the board} */
    public boolean chainsMerges() {
        return merging == Merging.CHAINED;
    }

    /** {@return whether reaching the goal ends the game} */
    public boolean isRace() {
        return goal == Goal.ENDS_GAME;
    }

    /** {@return the tile that wins on a board of this size, or 0 if the preset has no goal} */
    public long goal(Size size) {
        return goal == Goal.NONE ? 0 : 1L << Math.min(GOAL_EXPONENT, size.cells());
    }

    /** {@return the slides that make up one move, in order; none if the move changes nothing} */
    public List<MoveResult> slides(Board board, Direction direction) {
        MoveResult slide = board.move(direction);
        if (!chainsMerges()) {
            return slide.moved() ? List.of(slide) : List.of();
        }
        List<MoveResult> chain = new ArrayList<>();
        while (slide.moved()) {
            chain.add(slide);
            slide = slide.board().move(direction);
        }
        return List.copyOf(chain);
    }

    /** {@return the preset's name in lower case} */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
