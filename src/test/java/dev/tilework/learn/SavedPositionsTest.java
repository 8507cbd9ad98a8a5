package dev.tilework.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavedPositionsTest extends WithNotebooks {
    private final Setup setup = new Setup(Rules.HARD, Board.parse("2 0 4/0 1024 0"), 9000);

    @Test
    void readsTheSample() throws IOException {
        copySample("positions");
        SavedPositions positions = new SavedPositions(store);

        assertThat(positions.all()).extracting(SavedPositions.Saved::name).containsExactly("Before the fall", "角落");
        assertThat(positions.all().get(0).setup().score()).isEqualTo(20_312);
        assertThat(positions.last()).contains(new Setup(Rules.CASCADE, Board.parse("2 2 4/0 0 8")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"last", "version", "a=b # {0} \\ ../x", "两行 🙂"})
    void anyNameComesBackAsItWasGiven(String name) {
        SavedPositions.Saved saved = new SavedPositions.Saved(name, setup);
        new SavedPositions(store).save(saved);
        reopen();

        assertThat(new SavedPositions(store).all()).containsExactly(saved);
        assertThat(new SavedPositions(store).last()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "classic,0",
                "chess,0,2 0/0 2",
                "classic,-4,2 0/0 2",
                "classic,x,2 0/0 2",
                "classic,9223372036854775807,2 0/0 2",
                "classic,0,2 3/0"
            })
    void aDamagedEntryCostsOnlyItself(String entry) {
        SavedPositions positions = new SavedPositions(store);
        positions.save(new SavedPositions.Saved("sound", setup));
        store.notebook("positions").put("named.damaged", entry);
        store.notebook("positions").put("last", entry);

        assertThat(positions.all()).extracting(SavedPositions.Saved::name).containsExactly("sound");
        assertThat(positions.last()).isEmpty();
    }
}
