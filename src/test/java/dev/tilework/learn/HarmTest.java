package dev.tilework.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.twenty48.Board;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HarmTest {
    @ParameterizedTest
    @CsvSource({
        "JAMMED, 2 4 2 4/4 2 4 2/2 4 2 4/64 2 4 2, ''",
        "FORCED, 0 0 0 0/0 0 0 0/2 4 2 4/64 32 16 8, 64",
        "CORNER_TAKEN, 0 0 0 0/0 0 0 0/0 0 0 0/2 64 0 0, 2 64",
        "WEDGED, 0 0 0 0/0 0 0 0/0 32 0 0/64 2 0 0, 2 32",
        "CUT_OFF, 0 0 0 0/0 0 0 0/2 4 8 32/64 8 4 2, 32 64"
    })
    void namesTheTilesThatShowIt(Harm harm, String board, String values) {
        assertThat(harm.on(Board.parse(board), Mirror.DRAWN).orElseThrow().stream()
                        .map(tile -> String.valueOf(tile.value()))
                        .collect(Collectors.joining(" ")))
                .isEqualTo(values);
    }

    @ParameterizedTest
    @CsvSource({
        "JAMMED, 2 2 8 4/4 8 4 2/2 4 2 4/64 2 4 2",
        "FORCED, 0 0 0 0/0 0 0 0/2 4 4 8/64 32 16 2",
        "CORNER_TAKEN, 0 0 0 0/0 0 0 0/0 0 0 0/0 64 2 0",
        "WEDGED, 0 0 0 0/0 0 0 0/0 2 0 0/64 32 0 0",
        "CUT_OFF, 0 0 0 0/0 0 0 0/0 0 0 32/64 8 4 2"
    })
    void isNotSeenWhereThereIsAWayOut(Harm harm, String board) {
        assertThat(harm.on(Board.parse(board), Mirror.DRAWN)).isEmpty();
    }
}
