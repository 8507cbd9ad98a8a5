package dev.tilework.format.typed;

import static dev.tilework.Refusals.refusalOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.format.input.CleanText;
import dev.tilework.grid.Size;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Board;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TypedBoardTest {
    @ParameterizedTest
    @MethodSource("waysToWriteOneBoard")
    void findsTheBoard(String text) throws Refusal {
        assertThat(read(text)).hasToString("4 0 2/0 0 0/16 1024 0");
    }

    @ParameterizedTest
    @MethodSource("textsToRefuse")
    void refusesAndNamesTheCause(String causeAndText) {
        String[] parts = causeAndText.split("\n", 2);

        assertThat(refusalOf(() -> read(parts[1]))).contains(parts[0]);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                ",,#2,,4#,8,~0 0 0/2 0 4/0 8 0",
                "2,4,#4,8,#8,2,~2 4 0/4 8 0/8 2 0",
                "2,4,8,#4,8,2,#2,4,8,~2 4 8/4 8 2/2 4 8",
                ",,#2,0,4#0,8,0~2 0 4/0 8 0",
                "- 2 4#- 4 -#- 2 8~0 2 4/0 4 0/0 2 8",
                "| 2 | | |#| | 4 | |~2 0 0/0 4 0"
            })
    void anEmptyEdgeIsTheBoardsOrNotAsTheRestOfTheTextShows(String text, String board) throws Refusal {
        assertThat(read(text.replace('#', '\n'))).hasToString(board);
    }

    @ParameterizedTest
    @CsvSource({
        "16k, 16384",
        "64K, 65536",
        "65k, 65536",
        "65.5k, 65536",
        "131k, 131072",
        "1M, 1048576",
        "1G, 1073741824",
        "1'048'576, 1048576"
    })
    void readsALargeTileHoweverItIsShortened(String written, long tile) throws Refusal {
        assertThat(read("2 0/0 " + written).topTile()).isEqualTo(tile);
    }

    @Test
    void readsEverySizeInItsPlainForms() throws Refusal {
        for (int rows = Board.MIN_SIDE; rows <= Board.MAX_SIDE; rows++) {
            for (int columns = Board.MIN_SIDE; columns <= Board.MAX_SIDE; columns++) {
                Board board = Games.anyBoard(new Random(9L * rows + columns), new Size(rows, columns), 12);
                String line = board.toString();
                for (String text : List.of(
                        line,
                        line.replace('/', '\n'),
                        line.replace(' ', ','),
                        "[[" + line.replace(" ", ",").replace("/", "],[") + "]]")) {
                    assertThat(read(text)).as(text).isEqualTo(board);
                }
            }
        }
    }

    @Test
    void paddingOfAnyLengthIsPassedOver() throws Refusal {
        assertThat(read("[2" + " ".repeat(900_000) + "2][2 2]")).hasToString("2 2/2 2");
    }

    @Test
    void aTerminalsColoursArePassedOver() throws Refusal {
        assertThat(read("\033[1;33m2\033[0m 0\n0 \033[38;5;208m4\033[m")).hasToString("2 0/0 4");
    }

    static Stream<String> waysToWriteOneBoard() throws IOException {
        return samples("boards.txt");
    }

    static Stream<String> textsToRefuse() throws IOException {
        return samples("refusals.txt");
    }

    private static Stream<String> samples(String name) throws IOException {
        try (InputStream in = TypedBoardTest.class.getResourceAsStream(name)) {
            return Stream.of(new String(in.readAllBytes(), UTF_8).split("\n%%\n", -1))
                    .skip(1);
        }
    }

    private static Board read(String text) throws Refusal {
        return TypedBoard.read(CleanText.of(text));
    }
}
