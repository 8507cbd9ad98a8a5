package dev.tilework.coach.advice;

import dev.tilework.grid.Direction;
import java.util.Set;

/** The moves that a coach would stop, and the one that it would play instead. */
public record Warning(Set<Direction> against, Direction better) {
    public Warning {
        against = Set.copyOf(against);
    }
}
