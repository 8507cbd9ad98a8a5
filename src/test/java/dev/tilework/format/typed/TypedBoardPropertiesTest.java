package dev.tilework.format.typed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tilework.Games;
import dev.tilework.Refusals;
import dev.tilework.format.input.CleanText;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import dev.tilework.grid.SplitMix;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class TypedBoardPropertiesTest {
    private static final int TEXTS = Integer.getInteger("boards.texts", 400);

    @Test
    void aDressedBoardComesBackAndNeverAnother() {
        List<String> faults = new ArrayList<>();
        for (int seed = 0; seed < TEXTS; seed++) {
            Random random = new Random(SplitMix.at(1, seed));
            Board board = anyBoard(random);
            Dresser dresser = new Dresser(board, random);
            String text = dresser.text();
            try {
                Board read = read(text);
                faults.addAll(read.equals(board) ? List.of() : List.of("misread as " + read + ":\n" + text));
            } catch (Refusal refusal) {
                faults.addAll(dresser.mayBeRefused() ? List.of() : List.of(Refusals.worded(refusal) + "\n" + text));
            }
        }

        assertThat(faults).isEmpty();
    }

    @Test
    void aSlipInAnyCellIsRefusedAndCostsNoRow() {
        assertAllRefused(2, (board, random) -> {
            Cell cell = board.size().cellAt(random.nextInt(board.size().cells()));
            String slip = List.of("37", "2O48", "-4", "2.5", "l6").get(random.nextInt(5));
            return new Dresser(board.with(new Tile(cell, 512)), random)
                    .text()
                    .replaceAll("(?<!Score )\\b512\\b(\\.0)?", slip);
        });
    }

    @Test
    void twoBoardsAreNeverTakenForOne() {
        assertAllRefused(3, (board, random) -> {
            long sameWay = random.nextLong();
            Board next = board.with(new Tile(new Cell(1, 1), 512));
            return new Dresser(board, new Random(sameWay)).text() + "\n\nand then\n\n"
                    + new Dresser(next, random.nextBoolean() ? random : new Random(sameWay)).text();
        });
    }

    @Test
    void anyJumbleIsABoardOrARefusal() {
        List<String> pieces = List.of(
                "2", "0", "1", "3", "16", "2048", " ", "  ", ",", "|", "\n", "\n", "\t", "-", "[", "]", "/", ";", "x",
                ".", "a", ":", "---");
        Random random = new Random(4);
        for (int count = 0; count < 5 * TEXTS; count++) {
            String text = random.ints(random.nextInt(30), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            try {
                assertThat(read(text).size().cells()).isGreaterThanOrEqualTo(4);
            } catch (Refusal refusal) {
                assertThat(Refusals.worded(refusal)).as(text).endsWith(".").doesNotContain("\n");
            }
        }
    }

    private static void assertAllRefused(long series, BiFunction<Board, Random, String> writer) {
        for (int seed = 0; seed < TEXTS; seed++) {
            Random random = new Random(SplitMix.at(series, seed));
            String text = writer.apply(anyBoard(random), random);
            assertThatThrownBy(() -> read(text), "%s", text).isInstanceOf(Refusal.class);
        }
    }

    /** Makes a board without a 512 whose middle shows how it writes an empty cell. Its edges may be empty. */
    private static Board anyBoard(Random random) {
        Size size = random.nextInt(3) == 0 ? new Size(3 + random.nextInt(6), 3 + random.nextInt(6)) : Games.FOUR;
        Board board = Board.empty(size).with(new Tile(new Cell(1, 2), 2)).with(new Tile(new Cell(2, 1), 4));
        double fullness = 0.1 + random.nextDouble();
        for (int index = 0; index < size.cells(); index++) {
            int exponent = 1 + random.nextInt(random.nextBoolean() ? 4 : 17);
            if (random.nextDouble() < fullness && exponent != 9 && index != size.columns() + 1) {
                board = board.with(new Tile(size.cellAt(index), 1L << exponent));
            }
        }
        return board;
    }

    private static Board read(String text) throws Refusal {
        return TypedBoard.read(CleanText.of(text));
    }
}
