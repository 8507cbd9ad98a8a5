package dev.tilework.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class StandingTest {
    private final List<Summary> games = LongStream.range(1, 4)
            .mapToObj(seed -> Summary.of("game-" + seed, Games.played(seed, 999)))
            .sorted(Comparator.comparingLong(Summary::score).reversed())
            .toList();
    private final Bests bests = Bests.NONE.with(games);

    @Test
    void theBestGameIsMeasuredAgainstTheNextBest() {
        assertThat(Standing.of(games.get(0), games, bests))
                .isEqualTo(
                        new Standing(1, 3, games.get(0).score() - games.get(1).score(), Standing.Among.ALL));
    }

    @Test
    void aBestWhoseGameWasDeletedStillHasToBeBeaten() {
        assertThat(Standing.of(games.get(1), games.subList(1, 3), bests))
                .isEqualTo(
                        new Standing(2, 3, games.get(1).score() - games.get(0).score(), Standing.Among.ALL));
    }

    @Test
    void importedAssistedAndUnfinishedGamesAreNoRivals() {
        Summary worst = games.get(2);
        List<Summary> all = List.of(
                worst,
                Summary.of("imported", Games.played(1, 999).imported()),
                Summary.of("assisted", Games.played(Games.played(1, 0).then(Entry.Mark.ASSISTED), 999)),
                Summary.of("unfinished", Games.played(2, 10)));

        assertThat(Standing.of(worst, all, Bests.NONE.with(all)))
                .isEqualTo(new Standing(1, 1, 0, Standing.Among.WITHOUT_HELP));
    }
}
