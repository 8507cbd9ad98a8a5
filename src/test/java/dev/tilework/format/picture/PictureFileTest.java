package dev.tilework.format.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PictureFileTest {
    private static final String BOARD = "2 0 0/0 4 0/0 16 8";

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "gif", "bmp"})
    void eachFormatGivesTheBoard(String format) throws IOException, Refusal {
        byte[] file = encoded(Pictures.sketch(BOARD).image(), format);

        assertThat(PictureFile.recognises(file)).isTrue();
        assertThat(PictureReader.read(PictureFile.decode(file)).board()).hasToString(BOARD);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "bmp"})
    void aFileThatIsCutOffIsDamaged(String format) throws IOException {
        byte[] file = encoded(Pictures.sketch(BOARD).image(), format);

        for (int length : List.of(12, 40, file.length / 2, file.length * 9 / 10)) {
            assertThat(problemWith(Arrays.copyOf(file, length))).isEqualTo(Problem.of(Code.PICTURE_DAMAGED));
        }
    }

    @Test
    void aPictureThatIsTooLargeIsRefusedFromItsHeaderAlone() {
        byte[] header = Arrays.copyOf(Pictures.of(BOARD), 33);
        ByteBuffer.wrap(header).putInt(16, 10_000).putInt(20, 5_001);

        assertThat(problemWith(header)).isEqualTo(Problem.of(Code.PICTURE_TOO_LARGE, 10_000, 5_001));
    }

    @Test
    void aLargePictureIsThinnedOut() throws IOException, Refusal {
        byte[] file = encoded(new BufferedImage(4000, 2400, BufferedImage.TYPE_BYTE_BINARY), "png");

        assertThat(PictureFile.decode(file).bounds()).isEqualTo(new Box(0, 0, 2000, 1200));
    }

    @Test
    void whatIsTransparentIsWhite() throws IOException, Refusal {
        assertThat(PictureFile.decode(encoded(new BufferedImage(2, 2, BufferedImage.TYPE_INT_ARGB), "png"))
                        .at(0, 0))
                .isEqualTo(0xFFFFFF);
    }

    @ParameterizedTest
    @CsvSource({"RIFF1234WEBPVP8, WebP", "1234ftypheic, HEIC", "1234ftypavif, AVIF"})
    void aFormatThatIsNotReadIsNamed(String start, String name) {
        assertThat(problemWith(start.getBytes(StandardCharsets.US_ASCII)))
                .isEqualTo(Problem.of(Code.PICTURE_FORMAT, name));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "BMW 2 0/0 2", "GIF of my board: 2 0/0 2"})
    void textIsNoPicture(String text) {
        assertThat(PictureFile.recognises(text.getBytes(StandardCharsets.UTF_8)))
                .isFalse();
    }

    private static Problem problemWith(byte[] file) {
        return assertThrows(Refusal.class, () -> PictureFile.decode(file)).problem();
    }

    private static byte[] encoded(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, format, bytes);
        return bytes.toByteArray();
    }
}
