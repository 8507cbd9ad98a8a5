package dev.tilework.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.coach.advice.Outlook;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
    void neverRoundsAChanceUpToCertainty() {
        assertThat(HintCommand.words(new Outlook.ExactChance(0.9999, 128, 8192)))
                .startsWith("99.9%");
        assertThat(HintCommand.words(new Outlook.ExactChance(1, 128, 8192))).startsWith("100.0%");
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
