package dev.tilework.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.coach.advice.Outlook;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HintCommandTest {
    @TempDir
    private Path folder;

    @Test
    void marksAnEstimateAsOne() {
        String board = "512,256,64,4/16,32,8,2/4,0,0,0/2,0,0,0";
        CoachCommandRun run = CoachCommandRun.of(folder, "hint", board, "--time-ms", "1", "--json");

        assertThat(run.json().get("goal").getAsInt()).isEqualTo(1024);
        assertThat(run.list("moves")).hasSize(2).allSatisfy(move -> {
            assertThat(move.get("exact").getAsBoolean()).isFalse();
            assertThat(move.get("chance").getAsDouble()).isBetween(0.0, 1.0);
        });
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void advisesALevelAndWarns() {
        CoachCommandRun run = CoachCommandRun.of(
                folder, "hint", "0,0,0,2/2,0,0,4/0,0,4,16/512,128,64,16", "--level", "7000", "--json");
        assertThat(run.json().get("goal").getAsInt()).isEqualTo(1024);
        assertThat(run.json().get("why").getAsString()).endsWith(".");
        assertThat(run.list("moves"))
                .filteredOn(move -> move.get("warn").getAsBoolean())
                .singleElement()
                .satisfies(move -> {
                    assertThat(move.get("direction").getAsString()).isEqualTo("up");
                    assertThat(move.get("reason").getAsString()).isEqualTo("leaves-corner");
                });
    }

    @ParameterizedTest
    @CsvSource({"bottom-left, left", "bottom-right, right"})
    void leadsToTheChosenCorner(String corner, String best) {
        assertThat(CoachCommandRun.of(
                                folder,
                                "hint",
                                "0,0,0,0/0,0,0,0/0,2,4,0/0,128,0,0",
                                "--level",
                                "7000",
                                "--corner",
                                corner)
                        .out())
                .startsWith("Best: " + best);
    }

    @Test
    void answersEachLineOfAStreamWhateverCameBefore() {
        byte[] lines =
                "\uFEFF2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 4\r\n2 3/0 0\n\n2 4/4 2\n4 2/0 2".getBytes(StandardCharsets.UTF_8);
        CoachCommandRun run = CoachCommandRun.reading(lines, folder, "hint", "--stream", "--level", "3000");
        assertThat(run.code()).isZero();
        assertThat(run.out().lines())
                .satisfiesExactly(
                        answer -> assertThat(answer).contains("\"level\":3000", "\"goal\":256"),
                        answer -> assertThat(answer).startsWith("{\"error\":").contains("3"),
                        answer -> assertThat(answer).startsWith("{\"error\":"),
                        answer -> assertThat(answer).startsWith("{\"best\":null"),
                        answer -> assertThat(answer).contains("\"level\":\"best\"", "\"exact\":true"));
    }

    @ParameterizedTest
    @CsvSource({
        "--level, 999, 1000 to 100000",
        "--level, auto, 1000 to 100000",
        "--corner, middle, bottom-left",
        "--stream, --json, INPUT"
    })
    void saysWhatAWrongOptionCouldBe(String option, String value, String named) {
        CoachCommandRun run = CoachCommandRun.of(folder, "hint", "2,0/0,2", option, value);
        assertThat(run.code()).isEqualTo(Cli.WRONG_USAGE);
        assertThat(run.err()).contains(named);
    }

    @Test
    void neverRoundsAChanceUpToCertainty() {
        assertThat(HintAnswer.words(new Outlook.ExactChance(0.9999, 128, 8192))).startsWith("99.9%");
        assertThat(HintAnswer.words(new Outlook.ExactChance(1, 128, 8192))).startsWith("100.0%");
    }

    @Test
    void isExactOnASmallBoard() {
        assertThat(CoachCommandRun.of(folder, "hint", "4,2/0,2", "--json").list("moves"))
                .isNotEmpty()
                .allMatch(move ->
                        move.get("exact").getAsBoolean() && move.get("chance").isJsonNull());
    }

    @Test
    void saysWhereItIsUnsure() {
        assertThat(CoachCommandRun.of(folder, "hint", "2,0,0,0,0/0,0,0,0,2", "--time-ms", "1")
                        .out())
                .contains("Best: ", "unsure")
                .doesNotContain("%");
    }
}
