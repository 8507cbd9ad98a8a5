package dev.tilework.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.coach.level.Corner;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TranscriptTest extends WithNotebooks {
    @Test
    void readsTheSampleAndAddsToIt() throws IOException {
        copySample("learn");
        new Transcript(store).add(Drill.TWO_ROWS_TO_32768, new Tally(1, 1, 0.5));
        reopen();
        Transcript transcript = new Transcript(store);

        assertThat(transcript.chosenCorner()).contains(Corner.TOP_RIGHT);
        assertThat(transcript.tally(Drill.TWO_ROWS_TO_32768)).isEqualTo(new Tally(11, 8, 8.32384));
        assertThat(transcript.tally(Drill.TO_2048)).isEqualTo(Tally.NONE);
        assertThat(Lesson.of(Stage.CORNER))
                .extracting(Lesson::id)
                .filteredOn(transcript::hasFinished)
                .containsExactly("corner");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "3; 1", "3; 4; 1", "-1; 0; 0", "2147483647; 0; 0", "3; 1; NaN", "three; 1; 1"})
    void aDamagedEntryCountsAsNone(String entry) {
        store.notebook("learn").put("endgame.to-2048", entry);
        store.notebook("learn").put("corner", entry);

        assertThat(new Transcript(store).tally(Drill.TO_2048)).isEqualTo(Tally.NONE);
        assertThat(new Transcript(store).chosenCorner()).isEmpty();
    }
}
