package dev.tilework.history;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * Where a finished game stands among the player's others of its kind. Assisted games are ranked apart.
 *
 * @param rank from 1
 * @param games how many there are, this one included
 * @param margin its points less those of the best other game, which is 0 where there is no other
 */
public record Standing(int rank, int games, long margin, Among among) {
    /** Whether the player has games of the other sort too, so that the ranking must say which it counts. */
    public enum Among {
        ALL,
        WITH_HELP,
        WITHOUT_HELP
    }

    /** The best score counts too, since it outlives a deleted game and may come from an unfinished one. */
    public static Standing of(Summary game, Collection<Summary> all, Bests bests) {
        List<Summary> finished = all.stream()
                .filter(other -> !other.id().equals(game.id())
                        && other.kind().equals(game.kind())
                        && other.finished()
                        && !(other instanceof Summary.Tiles tiles && tiles.imported()))
                .toList();
        List<Long> others = new ArrayList<>(finished.stream()
                .filter(other -> isAssisted(other) == isAssisted(game))
                .map(Summary::score)
                .toList());
        Among among =
                others.size() == finished.size() ? Among.ALL : isAssisted(game) ? Among.WITH_HELP : Among.WITHOUT_HELP;
        long best = bests.bestScore(game.kind(), isAssisted(game));
        long own = game instanceof Summary.Tiles tiles
                ? Math.max(game.score(), tiles.achievements().peakScore())
                : game.score();
        if (best > own && !others.contains(best)) {
            others.add(best);
        }
        return new Standing(
                1 + (int) others.stream().filter(score -> score > game.score()).count(),
                others.size() + 1,
                game.score() - others.stream().max(Long::compare).orElse(game.score()),
                among);
    }

    private static boolean isAssisted(Summary game) {
        return game instanceof Summary.Tiles tiles && tiles.assisted();
    }
}
