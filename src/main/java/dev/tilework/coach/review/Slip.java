package dev.tilework.coach.review;

import dev.tilework.coach.level.Home;
import dev.tilework.twenty48.Game;
import java.util.Optional;

/**
 * A reviewed move with all that there is to say about it.
 *
 * @param move counted from 0
 * @param before the game in which it was played
 * @param fault why it was worse than the best move, if it was and that can be seen
 */
public record Slip(int move, Game before, Verdict verdict, Home home, Optional<Fault> fault) {}
