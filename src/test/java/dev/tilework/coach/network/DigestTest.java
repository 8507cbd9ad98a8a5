package dev.tilework.coach.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DigestTest {
    @ParameterizedTest
    @EnumSource(Formation.class)
    void givesBackTheChancesThatWereWrittenAndNoOthers(Formation formation) throws IOException {
        Random random = new Random(1);
        Map<Long, Double> chances = new HashMap<>(Map.of(formation.walls(), 0.0));
        while (chances.size() < 500) {
            chances.put(anyBoard(formation, random), random.nextDouble());
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        DigestWriter.write(formation, chances, file);
        Digest digest = Digest.read(formation, new ByteArrayInputStream(file.toByteArray()));

        chances.forEach(
                (board, chance) -> assertThat((double) digest.chance(board)).isCloseTo(chance, within(0.0001)));
        assertThat(digest.chance(anyBoard(formation, random))).isNaN();
    }

    private static long anyBoard(Formation formation, Random random) {
        return random.longs(16, 0, LargeTiles.SMALLEST).reduce(0, (board, exponent) -> (board << 4) | exponent)
                | formation.walls();
    }
}
