package dev.tilework.format.journal;

import static dev.tilework.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.format.input.EncodedText;
import dev.tilework.job.Progress;
import dev.tilework.problem.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JournalReaderTest {
    private static final String START = "tilework-game 2\ngame 2048\nrules classic\nstart 2 0/4 0\nscore 0\n";

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "L 0 2 b1; move 1: moving left changes nothing (line 7)",
                "R 0 2 b1; in row 1, column 2, is on a taken cell",
                "R 0 2 c1; in row 1, column 3, is off the board",
                "R 0 8 a1; neither a 2 nor a 4",
                "R 9000000 2 a1; its time is not from 0 to 8000000",
                "undo; no move to undo",
                "redo; no move to redo",
                "coach R 0 2 a; is not a move",
                "coached R 0 2 a1; is not a move",
                "R 0 4 a1#U 0 2 a2; move 2: moving up changes nothing"
            })
    void namesWhatIsWrongWithAMove(String moves, String cause) {
        assertThat(refusalOf(() -> read(START + "moves\n" + moves.replace('#', '\n'))))
                .contains(cause);
    }

    @Test
    void aMoveAfterTheEndIsNamed() {
        assertThat(refusalOf(() -> read(JournalText.replay(Games.played(1, 999)) + "L 0 2 a1")))
                .contains("already over");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "started +300000000-01-01T00:00:00Z",
                "started -0001-01-01T00:00:00Z",
                "origin daily +99999-01-01"
            })
    void refusesAnImportWithAnImpossibleDate(String line) {
        assertThat(refusalOf(() -> read(START + line + "\nmoves\n"))).contains("'" + line.split(" ", 2)[0] + "' line");
    }

    private static void read(String text) throws Refusal {
        JournalReader.readImport(EncodedText.of(text), 0, Games.NOON, Progress.UNWATCHED)
                .whole();
    }
}
