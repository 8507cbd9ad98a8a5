package dev.tilework.coach.level;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelTest {
    @ParameterizedTest
    @ValueSource(strings = {"1000", "7000", "100000", "best"})
    void readsWhatItWrites(String text) {
        assertThat(Level.parse(text).orElseThrow()).hasToString(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "999", "100001", "-7000", "7k", "7.5", "99999999999", "auto"})
    void readsNothingElse(String text) {
        assertThat(Level.parse(text)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1000, 128", "3000, 256", "7000, 512", "20000, 1024", "60000, 4096"})
    void knowsTheTileThatItMakesInHalfItsGames(int score, long tile) {
        Level.Rated level = new Level.Rated(score);
        assertThat(level.usualTile()).isEqualTo(tile);
        assertThat(level.shareMaking(tile)).isGreaterThanOrEqualTo(0.5);
        assertThat(level.shareMaking(2 * tile)).isLessThan(0.5);
        assertThat(Level.Rated.making(tile).score()).isLessThanOrEqualTo(score);
        assertThat(Level.Rated.making(tile).usualTile()).isEqualTo(tile);
    }

    @Test
    void aPlayersLevelComesFromTheLatestTenGames() {
        List<Level.Rated> games = new ArrayList<>(Collections.nCopies(5, new Level.Rated(2000)));
        games.addAll(Collections.nCopies(5, new Level.Rated(8000)));
        games.add(new Level.Rated(100_000));
        assertThat(Level.Rated.combining(games)).isEqualTo(new Level.Rated(4000));
        assertThat(Level.Rated.combining(List.of())).isEqualTo(Level.Rated.NEWCOMER);
    }
}
