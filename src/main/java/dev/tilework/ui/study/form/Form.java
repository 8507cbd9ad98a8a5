package dev.tilework.ui.study.form;

import dev.tilework.coach.level.Home;
import dev.tilework.coach.level.Level;
import dev.tilework.coach.review.Habits;
import dev.tilework.history.Summary;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * How the player has been playing.
 *
 * @param known whether the stored games have been read yet
 * @param games their latest classic 4x4 games that have a level, newest first
 */
public record Form(boolean known, List<Played> games) {

    public static final Form UNREAD = new Form(false, List.of());

    private static final int COMBINED = Level.Rated.GAMES_COMBINED;

    public record Played(Summary.Tiles game, Level.Rated level, GameNote note) {}

    public Level.Rated level() {
        return levelBefore(0);
    }

    /** Returns the level as it stood before the latest few games. */
    public Level.Rated levelBefore(int latestGames) {
        return Level.Rated.combining(
                games.stream().skip(latestGames).map(Played::level).toList());
    }

    /** Returns the level as it stood after each game, oldest first. */
    public List<Level.Rated> trend() {
        return IntStream.range(0, games.size())
                .mapToObj(index -> levelBefore(games.size() - 1 - index))
                .toList();
    }

    public List<Played> latest() {
        return games.subList(0, Math.min(COMBINED, games.size()));
    }

    /** Returns where the latest games were most often built. */
    public Optional<Home> home() {
        List<Home> homes = latest().stream()
                .flatMap(played -> played.note().home().stream())
                .toList();
        return homes.stream().max(Comparator.comparingInt(home -> Collections.frequency(homes, home)));
    }

    /** Returns the habits of those of the latest games that have been reviewed. */
    public Habits habits() {
        return habitsBefore(0);
    }

    public Habits earlierHabits() {
        return habitsBefore(COMBINED);
    }

    private Habits habitsBefore(int latestGames) {
        return games.stream()
                .skip(latestGames)
                .limit(COMBINED)
                .map(played -> played.note().habits())
                .reduce(Habits.NONE, Habits::plus);
    }
}
