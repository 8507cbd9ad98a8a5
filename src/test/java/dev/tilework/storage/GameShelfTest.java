package dev.tilework.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.history.Entry;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.history.Summary;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Rules;
import org.junit.jupiter.api.Test;

class GameShelfTest extends WithStore {
    @Test
    void aGameComesBackWholeWithItsUndoneMoves() {
        Journal<GameRecord> journal = play(Games.fresh(Rules.CLASSIC, Games.FOUR, 1), 30);
        Journal.add(journal, Entry.Mark.UNDO);
        close();
        reopen();
        GameRecord back = lastPlayed();

        assertThat(back.game()).isEqualTo(journal.record().game());
        assertThat(back.canRedo()).isTrue();
        assertThat(back.achievements()).isEqualTo(journal.record().achievements());
        assertThat(events).isEmpty();
    }

    @Test
    void eachKindKeepsItsOwnGameAndANewOneFilesTheOld() {
        play(Games.fresh(Rules.CLASSIC, Games.FOUR, 1), 5);
        play(Games.fresh(Rules.EVEN, Games.FOUR, 1), 6);
        play(Games.fresh(Rules.CLASSIC, Games.FOUR, 2), 0);
        play(Games.fresh(Rules.CLASSIC, Games.FOUR, 3), 7);
        close();
        reopen();

        assertThat(store.games()
                        .inProgress(new Kind.Tiles(Rules.EVEN, Games.FOUR))
                        .orElseThrow()
                        .record()
                        .game()
                        .moves())
                .isEqualTo(6);
        assertThat(store.games().list().games()).extracting(Summary::moves).containsExactlyInAnyOrder(5, 6, 7);
    }

    @Test
    void aDeletedGameCanBeRestoredAndItsRecordStays() throws Refusal {
        Journal<GameRecord> journal = play(Games.fresh(Rules.CLASSIC, Games.FOUR, 1), 20);
        store.games().delete(journal.id());

        assertThat(store.games().list().games()).isEmpty();
        assertThat(store.games().bests().bestScore(Kind.Tiles.DEFAULT, false))
                .isEqualTo(journal.record().game().score());
        store.games().restore(journal.id());
        assertThat(store.games().list().games()).extracting(Summary::id).containsExactly(journal.id());
    }
}
