package dev.tilework.storage;

import static dev.tilework.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.format.journal.JournalText;
import dev.tilework.history.Entry;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.history.Summary;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Rules;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class GameShelfTest extends WithStore {
    @Test
    void aGameComesBackWholeWithItsUndoneMoves() {
        Journal<GameRecord> journal = play(30);
        Journal.add(journal, Entry.Mark.UNDO);
        restart();
        GameRecord back = lastPlayed();

        assertThat(back.game()).isEqualTo(journal.record().game());
        assertThat(back.canRedo()).isTrue();
        assertThat(back.achievements()).isEqualTo(journal.record().achievements());
        assertThat(events).isEmpty();
    }

    @Test
    void eachKindKeepsItsOwnGameAndANewOneFilesTheOld() {
        play(5);
        play(Games.fresh(Rules.EVEN, Games.FOUR, 1), 6);
        play(Games.fresh(Rules.CLASSIC, Games.FOUR, 2), 0);
        play(Games.fresh(Rules.CLASSIC, Games.FOUR, 3), 7);
        restart();

        assertThat(store.games()
                        .inProgress(new Kind.Tiles(Rules.EVEN, Games.FOUR))
                        .orElseThrow()
                        .record()
                        .game()
                        .moves())
                .isEqualTo(6);
        assertThat(listed()).extracting(Summary::moves).containsExactlyInAnyOrder(5, 6, 7);
    }

    @Test
    void aFileOfTheSameNameSurvivesDeletingAndRestoring() throws Exception {
        String id = play(20).id();
        store.games().delete(id);
        Files.writeString(folder.game(id), JournalText.journal(Games.played(1, 40)));
        store.games().restore(id);

        assertThat(listed()).extracting(Summary::moves).containsExactlyInAnyOrder(20, 40);
    }

    @Test
    void aRefusedDeleteChangesNothing() throws IOException {
        Journal<GameRecord> journal = play(20);
        Files.writeString(folder.deleted(), "a file where the folder should be");

        assertThat(refusalOf(() -> store.games().delete(journal.id()))).contains("is a file, not a folder");
        assertThat(store.games().lastPlayed()).containsSame(journal);
    }

    @Test
    void aDeletedGameCanBeRestoredAndItsRecordStays() throws Refusal {
        Journal<GameRecord> journal = play(20);
        store.games().delete(journal.id());

        assertThat(listed()).isEmpty();
        assertThat(store.games().bests().bestScore(Kind.Tiles.DEFAULT, false))
                .isEqualTo(journal.record().game().score());
        store.games().restore(journal.id());
        assertThat(listed()).extracting(Summary::id).containsExactly(journal.id());
    }

    @Test
    void aReplayThatWasImportedBeforeIsNotStoredAgain() {
        Journal<GameRecord> first = store.games().draftOnce(Games.played(1, 30).imported());
        store.games().keep(first);
        restart();

        assertThat(store.games().draftOnce(Games.played(1, 30).imported()).id()).isEqualTo(first.id());
        assertThat(store.games().draftOnce(Games.played(2, 30).imported()).id()).isNotEqualTo(first.id());
    }
}
