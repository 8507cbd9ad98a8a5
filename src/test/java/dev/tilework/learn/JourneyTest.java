package dev.tilework.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.coach.level.Level;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.history.GameRecord;
import dev.tilework.problem.Refusal;
import dev.tilework.storage.Journal;
import dev.tilework.twenty48.Rules;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;

class JourneyTest extends WithNotebooks {
    private final GameRecord made512 = Games.atLevel(5000, 1);

    @Test
    void everyLessonOfTheFirstReleaseStaysFinished() {
        List<String> released =
                List.of("corner", "three-ways", "full-row", "chain", "room", "forced-move", "recover", "fold");
        released.forEach(id -> store.notebook("learn").put("lesson." + id, "done"));
        reopen();

        assertThat(read().legs().stream().flatMap(leg -> leg.lessons().stream()))
                .containsExactlyInAnyOrderElementsOf(released);
        assertThat(read().current().map(Journey.Leg::next)).contains(Journey.Part.POSITIONS);
    }

    @Test
    void aStageIsDoneOnceItsTileIsMadeAndStaysSoWithoutTheGame() throws Refusal {
        Journal<GameRecord> game = store.games().draft(made512);
        store.games().keep(game);
        long next = 2 * made512.game().board().topTile();
        assertThat(read().current().orElseThrow().stage().tile())
                .isEqualTo(next)
                .isGreaterThan(256);

        store.games().delete(game.id());
        reopen();

        assertThat(read().current().orElseThrow().stage().tile()).isEqualTo(next);
        assertThat(read().leg(Stage.CORNER).made()).contains(LocalDate.of(2026, 3, 14));
    }

    @Test
    void aTileMadeWithHelpOrOnALargerBoardFinishesNothing() {
        GameRecord helped = Games.from("128 128 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
        GameRecord large = Games.played(Games.fresh(Rules.CLASSIC, new Size(6, 6), 1), 600);
        store.games().keep(store.games().draft(helped.then(Games.move(helped, Direction.LEFT, 100))));
        store.games().keep(store.games().draft(large));

        assertThat(large.game().board().topTile()).isGreaterThan(128);
        assertThat(read().legs()).allMatch(leg -> leg.made().isEmpty());
    }

    @Test
    void oneLuckyGameDoesNotPutADrillBeyondTheLevel() {
        List.of("256", "512", "1024").forEach(tile -> store.notebook("learn").put("stage." + tile, "2026-03-01"));

        assertThat(read().tileFor(Level.Rated.NEWCOMER)).isEqualTo(512);
        assertThat(read().tileFor(Level.Rated.making(1024))).isEqualTo(2048);
    }

    private Journey read() {
        return Journey.read(new Transcript(store), store.games(), ZoneOffset.UTC);
    }
}
