package dev.tilework.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.tilework.Games;
import dev.tilework.format.Export;
import dev.tilework.grid.Size;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Rules;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewCommandTest {
    @TempDir
    private Path folder;

    @Test
    void listsTheWorstMovesFirstWithTheirReasons() throws Refusal {
        byte[] game = Export.VERSE.write(Games.played(1, 999));
        CoachCommandRun run = CoachCommandRun.reading(game, folder, "review", "-", "--json");
        JsonObject worst = run.list("mistakes").get(0);

        assertThat(run.json().get("accuracy").getAsDouble()).isBetween(0.0, 70.0);
        assertThat(worst.keySet()).contains("move", "played", "best", "loss", "unit");
        assertThat(worst.get("grade").getAsString()).isEqualTo("blunder");
        assertThat(worst.get("reason").getAsString()).isIn("risks-losing", "loses-by-force");
    }

    @Test
    void judgesAGameAtTheLevelThatItFindsInIt() throws Refusal {
        byte[] game = Export.VERSE.write(Games.played(1, 999));
        CoachCommandRun run = CoachCommandRun.reading(game, folder, "review", "-", "--level", "auto", "--json");
        assertThat(run.json().get("level").getAsInt())
                .isLessThan(1600)
                .isEqualTo(run.json().get("judgedAt").getAsInt());
        assertThat(run.json().get("habit").getAsString()).isEqualTo("keep-corner");
        assertThat(run.list("mistakes"))
                .isNotEmpty()
                .allMatch(mistake -> mistake.get("unit").getAsString().equals("chance"));
        assertThat(CoachCommandRun.reading(game, folder, "review", "-", "--level", "auto")
                        .out())
                .contains("Played at level 1,", "Work on this: Keep the corner.");
    }

    @Test
    void givesNoAccuracyWhereItHasNoGrades() throws Refusal {
        byte[] game = Export.TILEWORK.write(Games.played(Games.fresh(Rules.CLASSIC, new Size(6, 6), 1), 10));

        assertThat(CoachCommandRun.reading(game, folder, "review", "-", "--json")
                        .json()
                        .get("accuracy")
                        .isJsonNull())
                .isTrue();
        assertThat(CoachCommandRun.reading(game, folder, "review", "-").out()).contains("unsure of 10 of the 10 moves");
    }
}
