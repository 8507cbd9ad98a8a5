package dev.tilework.coach.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WeightsTest {
    private static final int COUNT = 1 << 16;
    private static final float UNIT = 0.01f;
    private static final int[] COMMON = {0, 300, 40_000};
    private static final int[] RARE = {7, 65_535};

    private final LearningWeights learning = new LearningWeights(COUNT);
    private final Census census = new Census(learning);

    @BeforeEach
    void learnTwoBoards() {
        for (int round = 0; round < 50; round++) {
            learning.learn(COMMON, 90 - learning.sum(COMMON));
            learning.learn(RARE, -20 - learning.sum(RARE));
            census.count(COMMON);
        }
        census.count(RARE);
    }

    @Test
    void whatIsLearnedIsReadBack() throws IOException {
        Weights weights = written(COUNT);

        assertThat(UNIT * weights.sum(COMMON)).isCloseTo(90, within(0.05f));
        assertThat(UNIT * weights.sum(RARE)).isCloseTo(-20, within(0.05f));
        assertThat(weights.sum(new int[] {1, 5000})).isZero();
        assertThat(weights.constant(0)).isEqualTo(0.5f);
    }

    @Test
    void theWeightsThatMatterLeastAreLeftOut() throws IOException {
        Weights weights = written(COMMON.length);

        assertThat(UNIT * weights.sum(COMMON)).isCloseTo(90, within(0.05f));
        assertThat(weights.sum(RARE)).isZero();
    }

    private Weights written(int most) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        census.write(most, UNIT, new float[] {0.5f}, file);
        return Weights.read(new ByteArrayInputStream(file.toByteArray()), COUNT);
    }
}
