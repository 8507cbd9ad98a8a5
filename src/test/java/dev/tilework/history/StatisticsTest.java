package dev.tilework.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Move;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StatisticsTest {
    @Test
    void countsEndedGamesOfOneKindThatWerePlayedHere() {
        GameRecord one = Games.played(1, 999);
        GameRecord two = Games.played(2, 999);
        Statistics.Tiles statistics = tiles(
                true,
                one,
                two,
                Games.played(3, 10),
                Games.played(4, 999).imported(),
                Games.played(Games.fresh(Rules.EVEN, Games.FOUR, 1), 999));

        assertThat(statistics.games()).hasSize(2);
        assertThat(statistics.bestScore())
                .isEqualTo(Math.max(one.game().score(), two.game().score()));
        assertThat(statistics.topTileCounts())
                .containsKeys(one.game().board().topTile(), two.game().board().topTile());
        assertThat(statistics.fastest().get(0))
                .isEqualTo(one.achievements()
                        .milestones()
                        .get(0)
                        .best(two.achievements().milestones().get(0)));
    }

    @Test
    void anUndoneLossCountsOnlyAmongAssistedGames() {
        GameRecord undone = Games.played(1, 999).then(Entry.Mark.UNDO);

        assertThat(tiles(true, undone).games()).hasSize(1);
        assertThat(tiles(false, undone).games()).isEmpty();
    }

    @Test
    void aBoardThatWasSetUpIsNoWinButAChosenSeedCounts() {
        GameRecord setUp = Games.from("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
        GameRecord merged = setUp.then(new Entry.Moved(new Move(Direction.LEFT, new Tile(new Cell(3, 3), 2), 0)));
        GameRecord chosen = Games.played(
                GameRecord.begin(Game.start(Rules.CLASSIC, Games.FOUR, 1), Origin.Undated.CHOSEN, Games.NOON), 999);

        assertThat(merged.game().won()).isTrue();
        assertThat(tiles(true, merged, chosen).games()).hasSize(1);
        assertThat(tiles(true, merged, chosen).winRate()).isZero();
    }

    @Test
    void snakeCountsFinishedGamesInBandsOfLength() {
        Kind.Snake kind = new Kind.Snake(SnakeOptions.CLASSIC);
        List<Summary> games = Stream.of(4, 9, 47, 300)
                .<Summary>map(length -> new Summary.Snake("id", kind, Games.NOON, 0, 0, length, 0, length < 100, false))
                .toList();
        Statistics.Snake statistics = (Statistics.Snake) Statistics.of(kind, games, false);

        assertThat(statistics.lengthBand()).isEqualTo(10);
        assertThat(statistics.lengthCounts()).isEqualTo(Map.of(0L, 2, 40L, 1));
    }

    private static Statistics.Tiles tiles(boolean withAssisted, GameRecord... games) {
        return (Statistics.Tiles) Statistics.of(Kind.Tiles.DEFAULT, BestsTest.summaries(games), withAssisted);
    }
}
