package dev.tilework.history;

import static dev.tilework.grid.Direction.DOWN;
import static dev.tilework.grid.Direction.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Move;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class BestsTest {
    private static final Kind KIND = Kind.Tiles.DEFAULT;
    private static final LocalDate DAY = LocalDate.of(2026, 3, 14);

    @Test
    void theScoreBeforeTheFirstUndoStillCountsAsUnassisted() {
        GameRecord fair = Games.played(1, 40);
        GameRecord helped = Games.played(fair.then(Entry.Mark.UNDO), 80);
        Bests bests = bestsOf(helped);

        assertThat(helped.assisted()).isTrue();
        assertThat(bests.bestScore(KIND, false)).isEqualTo(fair.game().score());
        assertThat(bests.bestScore(KIND, true)).isEqualTo(helped.game().score());
    }

    @Test
    void chosenGamesSetOnlyAssistedRecordsAndImportedOnesNone() {
        GameRecord chosen = Games.played(
                GameRecord.begin(Game.start(Rules.CLASSIC, Games.FOUR, 1), Origin.Undated.CHOSEN, Games.NOON), 40);

        assertThat(bestsOf(chosen).bestScore(KIND, false)).isZero();
        assertThat(bestsOf(chosen).bestScore(KIND, true)).isPositive();
        assertThat(bestsOf(Games.played(1, 40).imported())).isEqualTo(Bests.NONE);
    }

    @Test
    void anUndoneMoveBringsItsTileBackEvenUnderAnotherSeed() {
        GameRecord record = Games.from("2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
        Tile unlikely = new Tile(new Cell(2, 1), 4);
        record = record.then(new Entry.Moved(new Move(RIGHT, unlikely, 0))).then(Entry.Mark.UNDO);

        assertThat(record.turn(RIGHT).orElseThrow().newTile()).isEqualTo(unlikely);
    }

    @Test
    void aGapCountsUpToAMinuteAndUndoTakesNoTimeBack() {
        GameRecord record = Games.from("2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
        record = record.then(Games.move(record, RIGHT, 500_000));
        record = record.then(Games.move(record, DOWN, 250)).then(Entry.Mark.UNDO);

        assertThat(record.playMillis()).isEqualTo(60_250);
    }

    @Test
    void aRaceKeepsTheFewestMovesAndTheBestTime() {
        Size tiny = new Size(2, 2);
        List<GameRecord> wins = LongStream.range(0, 60)
                .mapToObj(seed -> Games.played(Games.fresh(Rules.NORMAL, tiny, seed), 99))
                .filter(record -> record.game().won())
                .toList();
        Milestone best = bestsOf(wins.toArray(GameRecord[]::new))
                .bestRace(new Kind.Tiles(Rules.NORMAL, tiny))
                .orElseThrow();

        assertThat(best.moves())
                .isEqualTo(
                        wins.stream().mapToInt(win -> win.game().moves()).min().orElseThrow());
        assertThat(best.millis())
                .isEqualTo(wins.stream().mapToLong(GameRecord::playMillis).min().orElseThrow());
    }

    @Test
    void theStreakCountsFinishedFirstAttemptsOnDaysInARow() {
        Bests bests = bestsOf(
                daily(-4, true, 999),
                daily(-2, true, 999),
                daily(-1, true, 999),
                daily(0, true, 5),
                daily(0, false, 999));

        assertThat(bests.streak(DAY)).isEqualTo(2);
        assertThat(bests.attemptedDaily(DAY)).isTrue();
        assertThat(bests.streak(DAY.plusDays(1))).isZero();
    }

    @Test
    void theDailyGameFollowsFromTheDateAlone() {
        assertThat(new Origin.Daily(DAY, true).game().board()).hasToString("0 0 0 0/0 0 0 0/2 0 0 2/0 0 0 0");
        assertThat(new Origin.Daily(DAY, false).game()).isEqualTo(new Origin.Daily(DAY, true).game());
    }

    @Test
    void snakeKeepsABestForEachKind() {
        Kind.Snake kind = new Kind.Snake(SnakeOptions.CLASSIC);
        Bests bests = Bests.NONE.with(List.of(new Summary.Snake("id", kind, Games.NOON, 35, 90, 11, 0, false, false)));

        assertThat(bests.values()).isEqualTo(Map.of("snake-classic-walls-full.score", 35L));
    }

    private static GameRecord daily(int days, boolean first, int moves) {
        Origin.Daily origin = new Origin.Daily(DAY.plusDays(days), first);
        return Games.played(GameRecord.begin(origin.game(), origin, Games.NOON), moves);
    }

    static List<Summary> summaries(GameRecord... games) {
        return Arrays.stream(games).map(game -> Summary.of("id", game)).toList();
    }

    private static Bests bestsOf(GameRecord... games) {
        return Bests.NONE.with(summaries(games));
    }
}
