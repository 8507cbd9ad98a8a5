package dev.tilework.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.format.journal.JournalText;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Summary;
import dev.tilework.twenty48.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JournalFileTest extends WithStore {
    @ParameterizedTest
    @ValueSource(ints = {0, 10})
    void aLongerVersionFromElsewhereIsKeptBesideOurs(int movesHere) throws Exception {
        Journal<GameRecord> journal = play(movesHere);
        String theirs = replaceWith(journal, JournalText.journal(Games.played(1, 40)));
        Games.continuePlaying(journal, movesHere + 1);

        assertThat(await(StorageEvent.BothVersionsKept.class).other()).hasContent(theirs);
        assertThat(listed()).extracting(Summary::moves).containsExactlyInAnyOrder(movesHere + 1, 40);
    }

    @Test
    void soIsAnotherVersionOfTheSameLengthEachTime() throws Exception {
        Journal<GameRecord> journal = play(10);
        for (String time : List.of(" 777 ", " 888 ")) {
            store.flush();
            String theirs = replaceWith(
                    journal, Files.readString(folder.game(journal.id())).replace(" 120 ", time));
            Games.continuePlaying(journal, journal.record().game().moves() + 1);

            assertThat(await(StorageEvent.BothVersionsKept.class).other()).hasContent(theirs);
        }
        assertThat(listed()).hasSize(3);
    }

    @Test
    void anUntouchedDealThatWasPlayedElsewhereIsNotDropped() throws IOException {
        replaceWith(play(0), JournalText.journal(Games.played(1, 40)));
        play(Games.fresh(Rules.CLASSIC, Games.FOUR, 2), 1);

        assertThat(listed()).extracting(Summary::moves).containsExactlyInAnyOrder(1, 40);
    }

    @Test
    void anEarlierStateOfOurOwnFileIsNoConflict() throws IOException {
        Journal<GameRecord> journal = play(5);
        store.flush();
        String earlier = Files.readString(folder.game(journal.id()));
        Games.continuePlaying(journal, 10);
        replaceWith(journal, earlier);
        Games.continuePlaying(journal, 11);
        restart();

        assertThat(listed()).extracting(Summary::moves).containsExactly(11);
        assertThat(events).isEmpty();
    }

    private String replaceWith(Journal<?> journal, String text) throws IOException {
        store.flush();
        Path file = Files.writeString(folder.game(journal.id()), text);
        Files.setLastModifiedTime(file, FileTime.from(Games.NOON));
        return text;
    }
}
