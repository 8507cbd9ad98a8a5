package dev.tilework.format.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.tilework.grid.Cell;
import dev.tilework.problem.Code;
import dev.tilework.problem.Refusal;
import java.awt.Color;
import java.awt.Font;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PictureReaderTest {
    private static final String BOARD = "2 0 0 4/8 4 2 0/16 64 32 8/1024 256 128 32";

    private final List<Font> fonts = Stream.concat(
                    Typefaces.bundled().stream(), Stream.of(new Font(Font.SANS_SERIF, Font.BOLD, 1)))
            .toList();

    @ParameterizedTest
    @ValueSource(
            strings = {
                BOARD,
                "0 0 0/0 2 0/0 0 0",
                "2 4 8 16/32 64 128 256/512 1024 2048 4096/8192 16384 32768 65536",
                "131072 0 0 2 0/0 4 0 0 0/0 0 0 0 8",
                "2 0/0 0/4 0/8 8",
                "2 0 0 0 0 0 0 0/0 0 0 0 0 0 0 0/0 0 0 0 0 0 0 0/0 0 0 4 0 0 0 0/0 0 0 0 0 0 0 0/0 0 0 0 0 0 0 0/0 0 0 0 0 0 0 0/0 0 0 0 0 0 16 512"
            })
    void aPlainBoardIsReadWithoutADoubt(String board) throws Refusal {
        Reading reading = read(Pictures.of(board));

        assertThat(reading.board()).hasToString(board);
        assertThat(reading.doubts()).isEmpty();
    }

    @Test
    void seededAppsAreReadAndFewHaveDoubts() {
        List<Outcome> outcomes = LongStream.range(0, 15)
                .mapToObj(seed -> Outcome.of(Screenshot.plain(seed, fonts)))
                .toList();

        assertThat(outcomes).doesNotContain(Outcome.MISREAD);
        assertThat(Collections.frequency(outcomes, Outcome.CERTAIN)).isGreaterThanOrEqualTo(12);
    }

    @Test
    void mostBoardsAreReadUnderAVeilAndNoneIsMisread() {
        List<Outcome> outcomes = LongStream.range(0, 6)
                .mapToObj(seed -> Outcome.of(Screenshot.veiled(seed, fonts)))
                .toList();

        assertThat(outcomes).doesNotContain(Outcome.MISREAD);
        assertThat(outcomes).filteredOn(Outcome::isRight).hasSizeGreaterThanOrEqualTo(4);
    }

    @Test
    void aLogoAndScoresInLineWithTheBoardAreNoRowOfIt() {
        assertThat(Outcome.of(Screenshot.plain(1_000_307, Typefaces.bundled()))).isNotEqualTo(Outcome.MISREAD);
        assertThat(Outcome.of(Screenshot.plain(2_000_427, Typefaces.bundled()))).isNotEqualTo(Outcome.MISREAD);
        assertThat(Outcome.of(Screenshot.veiled(1_000_049, Typefaces.bundled())))
                .isNotEqualTo(Outcome.MISREAD);
    }

    @Test
    void theBoardIsFoundWhereItLies() throws Refusal {
        Sketch sketch = Pictures.sketch(BOARD);

        assertThat(read(sketch.file(1))
                        .place()
                        .likeness(sketch.box(new Cell(0, 0)).union(sketch.box(new Cell(3, 3)))))
                .isGreaterThan(0.95);
    }

    @Test
    void aRoughJpegAndADitheredPictureAreRead() throws Refusal {
        Sketch sketch = Pictures.sketch(BOARD);
        assertThat(read(sketch.file(0.5)).board()).hasToString(BOARD);

        sketch.dither();
        assertThat(read(sketch.file(1)).board()).hasToString(BOARD);
    }

    @Test
    void emptyCellsThatAreNotDrawnStillCount() throws Refusal {
        String board = "0 0 0 0/2 4 8 0/4 8 2 0/16 2 4 0";

        assertThat(read(Pictures.sketch(board, Pictures.skin(Pictures.PANEL, 0.14))
                                .file(1))
                        .board())
                .hasToString(board);
    }

    @Test
    void cellsWithoutGapsAreToldApart() throws Refusal {
        String board = "8 4 0 0/16 8 2 0/32 64 0 0/8 2 2 0";

        assertThat(read(Pictures.sketch(board, Pictures.skin(Color.GRAY, 0)).file(1))
                        .board())
                .hasToString(board);
    }

    @Test
    void aHiddenTileIsTheOnlyDoubt() throws Refusal {
        assertThat(read(Pictures.withStickerOn(BOARD, new Cell(3, 1))).doubts()).containsExactly(new Cell(3, 1));
    }

    @Test
    void aNumberThatHasLostADigitIsADoubt() throws Refusal {
        Sketch sketch = Pictures.sketch(BOARD);
        Box cell = sketch.box(new Cell(2, 2));
        sketch.fill(
                new Box(cell.left() + 3, cell.top() + 3, cell.width() / 2 - 3, cell.height() - 6), new Color(0xF67C5F));

        assertThat(read(sketch.file(1)).doubts()).containsExactly(new Cell(2, 2));
    }

    @Test
    void aTileWithoutDigitsDoesNotPassForAnEmptyCell() throws Refusal {
        Sketch sketch = Pictures.sketch(BOARD);
        sketch.tile(sketch.box(new Cell(2, 1)), 6, "");

        assertThat(read(sketch.file(1)).doubts()).containsExactly(new Cell(2, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"262144", "16K", "3", "96"})
    void writingThatIsNoKnownTileIsADoubt(String writing) throws Refusal {
        assertThat(read(Pictures.labelled("2 4 8/. " + writing + " 2/16 . .")).doubts())
                .containsExactly(new Cell(1, 1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 2 3/4 5 6/7 8 9/C 0 =",
                "2 0/4 8",
                "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 .",
                "3 6 . 2/12 1 . ./24 3 2 ./48 6 . 1",
                "C R A N/S L O T/. . . ./. . . .",
                ". . ./. . ./. . .",
                "2 . . . . . . . 4/. . . . . . . . ./2 . . . 8 . . . ."
            })
    void otherGridsAreNoBoards(String grid) throws Refusal {
        assertRefused(PictureFile.decode(Pictures.labelled(grid)), Code.NO_BOARD_IN_PICTURE);
    }

    @Test
    void aBoardThatIsCutOffIsNotTakenForASmallerOne() {
        Sketch sketch = Pictures.sketch(BOARD);
        Box cut = sketch.box(new Cell(3, 3));
        BufferedImage whole = sketch.image();

        assertRefused(
                Bitmap.of(whole.getSubimage(0, 0, whole.getWidth(), (int) cut.centreY())), Code.NO_BOARD_IN_PICTURE);
        assertRefused(
                Bitmap.of(whole.getSubimage(0, 0, (int) cut.centreX(), (int) cut.centreY())), Code.NO_BOARD_IN_PICTURE);
    }

    @Test
    void aBoardThatIsCutBetweenTwoRowsIsNoRectangle() {
        Sketch sketch = Pictures.sketch(BOARD);
        int cut = (int) sketch.box(new Cell(3, 0)).top();

        assertRefused(
                Bitmap.of(sketch.image().getSubimage(0, 0, sketch.image().getWidth(), cut)), Code.NO_BOARD_IN_PICTURE);
    }

    @Test
    void aPointerOverAnEmptyCellIsPassedOver() throws Refusal {
        Sketch sketch = Pictures.sketch(BOARD);
        Box cell = sketch.box(new Cell(0, 1));
        sketch.write("A", Box.around(cell.left() + 20, cell.top() + 20, 20, 20), Color.BLACK);

        Reading reading = read(sketch.file(1));

        assertThat(reading.board()).hasToString(BOARD);
        assertThat(reading.doubts()).isEmpty();
    }

    @Test
    void cellsUnderADialogAreDoubtsAndNotEmpty() throws Refusal {
        Sketch sketch = Pictures.sketch(BOARD);
        sketch.fill(sketch.panel().grown(0.46), Color.WHITE);

        assertThat(read(sketch.file(1)).doubts())
                .containsExactly(new Cell(1, 1), new Cell(1, 2), new Cell(2, 1), new Cell(2, 2));
    }

    @Test
    void aMessageInTheColourOfAnEmptyCellDoesNotEmptyTheTileUnderIt() throws Refusal {
        Sketch sketch = Pictures.sketch(BOARD);
        Box cell = sketch.box(new Cell(2, 1));
        sketch.fill(new Box(cell.left() + 2, cell.top() + 18, cell.width() - 4, 34), new Color(0xCDC1B4));
        sketch.write("Saved", new Box(cell.left() + 20, cell.top() + 30, 44, 22), Color.BLACK);

        assertThat(read(sketch.file(1)).doubts()).containsExactly(new Cell(2, 1));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.55, 0.6, 0.65, 0.7, 0.75})
    void aBoardThatEndsUnderASheetIsRefused(double shareOfThirdRow) {
        Sketch sketch = Pictures.sketch("0 32 4 0/4 16 4 2/4 8 32 128/256 2 16 2");
        Box third = sketch.box(new Cell(2, 0));
        sketch.fill(new Box(-50, third.top() + shareOfThirdRow * third.height(), 999, 999), Color.BLUE);

        assertRefused(Bitmap.of(sketch.image()), Code.NO_BOARD_IN_PICTURE);
    }

    @Test
    void emptyCellsThatAreOnlyOutlinesAreCertain() throws Refusal {
        Sketch sketch = Pictures.sketch(BOARD, Pictures.skin(Color.DARK_GRAY, 0.14));
        for (Cell empty : List.of(new Cell(0, 1), new Cell(0, 2), new Cell(1, 3))) {
            sketch.fill(sketch.box(empty).grown(1.25), Color.BLACK);
            sketch.fill(sketch.box(empty), Color.GRAY);
            sketch.fill(sketch.box(empty).grown(0.94), Color.BLACK);
        }

        Reading reading = read(sketch.file(1));

        assertThat(reading.board()).hasToString(BOARD);
        assertThat(reading.doubts()).isEmpty();
    }

    @Test
    void twoBoardsAreRefused() {
        BufferedImage left = Pictures.sketch(BOARD).image();
        BufferedImage both = new BufferedImage(2 * left.getWidth(), left.getHeight(), BufferedImage.TYPE_INT_RGB);
        both.createGraphics().drawImage(left, 0, 0, null);
        both.createGraphics()
                .drawImage(Pictures.sketch("2 0 0 0/0 0 0 0/0 4 0 0/0 0 0 8").image(), left.getWidth(), 0, null);

        assertRefused(Bitmap.of(both), Code.TWO_BOARDS_IN_PICTURE);
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "1, 900", "900, 2", "300, 300"})
    void noiseOfAnyShapeIsNoBoard(int width, int height) {
        Random random = new Random(1);

        assertRefused(
                Bitmap.of(width, height, (y, row) -> Arrays.setAll(row, x -> random.nextInt())),
                Code.NO_BOARD_IN_PICTURE);
    }

    private static void assertRefused(Bitmap picture, Code code) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> PictureReader.read(picture))
                .extracting(refusal -> refusal.problem().code())
                .isEqualTo(code);
    }

    private static Reading read(byte[] file) throws Refusal {
        return PictureReader.read(PictureFile.decode(file));
    }
}
