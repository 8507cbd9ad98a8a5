package dev.tilework.coach.network;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;

/** The 4x4 network while it learns. {@link LegEvaluator} says what its values mean. */
final class LegLearner {
    /** While the stages share their weights, they share this base too. */
    private static final float FIRST_BASE = 0.5f;

    private static final float USUAL_VALUE_RATE = 0.005f;

    private final LearningWeights[] stages = new LearningWeights[Legs.STAGES];
    private final float[] usualValues = new float[Legs.KINDS];
    private final float[] bases = new float[Legs.STAGES];
    private List<Census> censuses = List.of();

    /** At first all stages share one set of weights, and so learn the basics together. */
    LegLearner() {
        Arrays.fill(stages, new LearningWeights(Tuples.WEIGHTS));
        Arrays.fill(usualValues, FIRST_BASE);
        lowerBases(0);
    }

    void separateStages() {
        for (int stage = 1; stage < Legs.STAGES; stage++) {
            stages[stage] = stages[0].copy();
        }
    }

    /** Takes the bases this share of the way to those of the shipped network. The common weights make up for it. */
    void lowerBases(float share) {
        for (int stage = 0; stage < Legs.STAGES; stage++) {
            bases[stage] = FIRST_BASE + share * (Legs.base(stage) - FIRST_BASE);
        }
    }

    void setPace(LearningWeights.Pace pace) {
        Arrays.stream(stages).forEach(stage -> stage.setPace(pace));
    }

    void startCensus() {
        censuses = Arrays.stream(stages).map(Census::new).toList();
    }

    void write(int stage, int mostWeights, OutputStream out) throws IOException {
        censuses.get(stage).write(mostWeights, LegEvaluator.UNIT, usualValues, out);
    }

    /** Returns what a board is worth to a game that is in the given leg, which the board may have ended. */
    float value(long board, int fromLeg, int[] picked) {
        int leg = LargeTiles.leg(board);
        float value = ownValue(board, leg, picked);
        if (!censuses.isEmpty()) {
            censuses.get(Legs.stage(leg)).count(picked);
        }
        return leg == fromLeg ? value : Legs.handOver(value, usualValues[Legs.kind(leg)]);
    }

    private float ownValue(long board, int leg, int[] picked) {
        Tuples.pick(LargeTiles.asShown(board, leg), picked);
        return bases[Legs.stage(leg)] + stages[Legs.stage(leg)].sum(picked);
    }

    void noteStartOfLeg(long board, int[] picked) {
        int leg = LargeTiles.leg(board);
        int kind = Legs.kind(leg);
        usualValues[kind] += USUAL_VALUE_RATE * (Math.max(0, ownValue(board, leg, picked)) - usualValues[kind]);
    }

    /** Moves the board's value towards the target, and returns the value it had. */
    float learn(long board, int leg, float target, int[] picked) {
        float value = ownValue(board, leg, picked);
        stages[Legs.stage(leg)].learn(picked, target - value);
        return value;
    }
}
