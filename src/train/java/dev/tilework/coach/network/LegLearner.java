package dev.tilework.coach.network;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The 4x4 network while it learns. {@link LegEvaluator} says what its values mean. */
final class LegLearner {
    /** Learning starts from this hopeful base, which makes play try the boards that it has not seen. */
    private static final float FIRST_BASE = 0.5f;

    private static final float USUAL_VALUE_RATE = 0.005f;

    private final LearningWeights[] stages = new LearningWeights[Legs.STAGES];
    private final float[] usualValues = new float[Legs.KINDS];
    private final float[] bases = new float[Legs.STAGES];
    private final List<Integer> learning;
    private List<Census> censuses = List.of();

    private LegLearner(List<Integer> learning, IntFunction<LearningWeights> weightsOf) {
        this.learning = learning;
        for (int stage = 0; stage < Legs.STAGES; stage++) {
            stages[stage] = weightsOf.apply(stage);
            bases[stage] = Legs.base(stage);
        }
        Arrays.fill(usualValues, FIRST_BASE);
        lowerBases(0);
    }

    /** Learns all stages but the last. At first they share one set of weights, and so learn the basics together. */
    static LegLearner ofEarlierStages() {
        LearningWeights shared = new LearningWeights(Tuples.WEIGHTS);
        return new LegLearner(
                IntStream.range(0, Legs.LAST_STAGE).boxed().toList(),
                stage -> stage < Legs.LAST_STAGE ? shared : new LearningWeights(Tuples.WEIGHTS));
    }

    /** Learns the last stage, between the finished ones, which lead into it and out of it. */
    static LegLearner ofLastStage(List<Weights> finished) {
        LegLearner learner = new LegLearner(
                List.of(Legs.LAST_STAGE),
                stage -> stage < Legs.LAST_STAGE
                        ? LearningWeights.frozen(finished.get(stage), Tuples.WEIGHTS, LegEvaluator.UNIT)
                        : new LearningWeights(Tuples.WEIGHTS));
        for (int kind = 0; kind < Legs.KINDS; kind++) {
            learner.usualValues[kind] = finished.get(0).constant(kind);
        }
        return learner;
    }

    void separateStages() {
        learning.stream().skip(1).forEach(stage -> stages[stage] = stages[0].copy());
    }

    /** Takes the bases this share of the way to those of the shipped network. The common weights make up for it. */
    void lowerBases(double share) {
        float done = (float) Math.max(0, Math.min(1, share));
        learning.forEach(stage -> bases[stage] = FIRST_BASE + done * (Legs.base(stage) - FIRST_BASE));
    }

    void setPace(LearningWeights.Pace pace) {
        learning.forEach(stage -> stages[stage].setPace(pace));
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
