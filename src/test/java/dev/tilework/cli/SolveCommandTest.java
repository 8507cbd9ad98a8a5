package dev.tilework.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolveCommandTest {
    private static final String ENDGAME = "16384,8192,4096,2048/128,256,512,1024/64,16,8,4/2,0,0,2";

    @TempDir
    private Path folder;

    @Test
    void givesAnEndgamesChancesForTheMovesThatKeepItsFormation() {
        CoachCommandRun run = CoachCommandRun.of(folder, "solve", ENDGAME, "--goal", "64", "--json");

        assertThat(run.json().get("unit").getAsString()).isEqualTo("chance");
        assertThat(run.json().get("goal").getAsInt()).isEqualTo(64);
        assertThat(run.list("moves"))
                .allSatisfy(move -> assertThat(move.get("value").getAsDouble()).isStrictlyBetween(0.0, 1.0))
                .extracting(move -> move.get("direction").getAsString())
                .containsExactlyInAnyOrder("left", "right");
        assertThat(folder.resolve("cache")).isNotEmptyDirectory();
    }

    @Test
    void withNoGoalTakesTheLargestThatItCanSolve() {
        assertThat(CoachCommandRun.of(folder, "solve", "2048,1024,512,256/4,2,64,128/8,32,16,4/4,32,2,0")
                        .out())
                .contains("a new 64 beside the old", "%");
    }

    @Test
    void givesASmallBoardsPoints() {
        CoachCommandRun run = CoachCommandRun.of(folder, "solve", "16,8/4,4", "--json");

        assertThat(run.json().get("unit").getAsString()).isEqualTo("points");
        assertThat(run.json().get("goal").isJsonNull()).isTrue();
        assertThat(run.list("moves").get(0).get("value").getAsDouble()).isGreaterThan(8 + 16 + 32);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "2,0,0,0/0,0,0,0/0,0,0,2;1;3x4",
                "2,0/0,2 --goal 8;1;no --goal",
                "65536,0/0,2;1;32768",
                "2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,2;1;no endgame",
                "2048,0,0,0/0,0,0,0/0,0,0,0/0,0,0,2 --goal 2048;1;too large",
                ENDGAME + " --goal 32;1;no 32",
                ENDGAME + " --rules cascade;1;cascade",
                ENDGAME + " --goal 100;2;--goal"
            })
    void saysWhyItCannotSolve(String arguments, int code, String cause) {
        CoachCommandRun run = CoachCommandRun.of(folder, ("solve " + arguments).split(" "));

        assertThat(run.code()).isEqualTo(code);
        assertThat(run.err()).contains(cause).hasLineCount(1);
    }
}
