package dev.tilework.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelfPlayCommandTest {
    @TempDir
    private Path folder;

    @Test
    void playsFromAPositionUntilATile() {
        JsonObject report = selfplay("--position 32,16,8,0/0,0,0,0/0,0,0,0/0,0,0,2 --until 64 --time-ms 0.1 --json")
                .json();

        assertThat(report.getAsJsonObject("reached").get("64").getAsDouble()).isEqualTo(1);
        assertThat(report.getAsJsonObject("reached").get("128").getAsDouble()).isZero();
        assertThat(report.get("stopped").getAsInt()).isZero();
    }

    @Test
    void listsTheTilePlayedForEvenIfNoGameMadeIt() {
        assertThat(selfplay("--size 2x2 --until 65536 --json")
                        .json()
                        .getAsJsonObject("reached")
                        .keySet())
                .contains("2048", "65536");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "--until 100;2;--until",
                "--position 64,0/0,2 --until 64;2;--until",
                "--position 2,0/0,2 --size 4x4;2;--size",
                "--position 2,0/0,37;1;37"
            })
    void refusesWhatMakesNoSense(String arguments, int code, String cause) {
        CoachCommandRun run = selfplay(arguments);

        assertThat(run.code()).isEqualTo(code);
        assertThat(run.err()).contains(cause).hasLineCount(1);
    }

    private CoachCommandRun selfplay(String arguments) {
        return CoachCommandRun.of(folder, ("selfplay --games 3 " + arguments).split(" "));
    }

    @Test
    void playsAtALevel() {
        assertThat(CoachCommandRun.of(folder, "selfplay", "--games", "40", "--level", "3000", "--json")
                        .json()
                        .get("meanScore")
                        .getAsDouble())
                .isBetween(2300.0, 3700.0);
    }
}
