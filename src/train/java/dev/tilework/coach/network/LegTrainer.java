package dev.tilework.coach.network;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** The two courses of training that make the 4x4 network. */
final class LegTrainer {
    private static final int STEPS_PER_ROUND = 10;

    /** These keep the files within 25 MB. */
    private static final int[] MOST_WEIGHTS = {6_000_000, 3_000_000, 3_000_000, 3_000_000};

    /**
     * @param firstSinking the bases sink in small steps over this round and the next, once play is good enough to bear it
     * @param consolingRounds for how many rounds a lost leg still earns something
     */
    private record Course(int rounds, int firstSinking, int consolingRounds, ToIntFunction<LegStarts> pickLeg) {}

    private static final Course EARLIER_STAGES = new Course(26, 14, 0, LegStarts::pickEarlierLeg);
    private static final Course LAST_STAGE = new Course(10, 5, 3, LegStarts::pickLastLeg);
    private static final double FIRST_CONSOLATION = 0.5;

    private LegTrainer() {}

    static void trainEarlierStages(Path folder) throws IOException {
        LegLearner learner = LegLearner.ofEarlierStages();
        run(EARLIER_STAGES, learner);
        for (int stage = 0; stage < Legs.LAST_STAGE; stage++) {
            write(learner, stage, folder);
        }
    }

    /** Needs the earlier stages' files in the folder. */
    static void trainLastStage(Path folder) throws IOException {
        List<Weights> finished = new ArrayList<>();
        for (int stage = 0; stage < Legs.LAST_STAGE; stage++) {
            try (InputStream in = Files.newInputStream(folder.resolve(LegEvaluator.fileName(stage)))) {
                finished.add(Weights.read(in, Tuples.WEIGHTS));
            }
        }
        LegLearner learner = LegLearner.ofLastStage(finished);
        run(LAST_STAGE, learner);
        write(learner, Legs.LAST_STAGE, folder);
    }

    private static void run(Course course, LegLearner learner) {
        List<LegPractice> players = IntStream.range(0, Rounds.THREADS)
                .mapToObj(seed -> new LegPractice(learner, seed))
                .toList();
        for (int round = 1; round <= course.rounds(); round++) {
            if (round == 2) {
                learner.separateStages();
            }
            if (round == course.rounds()) {
                learner.startCensus();
            }
            learner.setPace(
                    round < course.firstSinking()
                            ? LearningWeights.Pace.EARLY
                            : Rounds.latePace(round, course.rounds()));
            double finished = 0;
            for (int step = 1; step <= STEPS_PER_ROUND; step++) {
                double roundsDone = round - 1 + (double) step / STEPS_PER_ROUND;
                learner.lowerBases((roundsDone + 1 - course.firstSinking()) / 2);
                double consoling = Math.max(0, 1 - roundsDone / course.consolingRounds());
                players.forEach(player -> player.setConsolation(FIRST_CONSOLATION * consoling));
                finished += Rounds.mean(
                        players, player -> player.train(Rounds.MOVES_PER_THREAD / STEPS_PER_ROUND, course.pickLeg()));
            }
            System.out.printf(
                    "round %d of %d: %.1f%% of legs finished%n",
                    round, course.rounds(), 100 * finished / STEPS_PER_ROUND);
        }
    }

    private static void write(LegLearner learner, int stage, Path folder) throws IOException {
        try (OutputStream out = Files.newOutputStream(folder.resolve(LegEvaluator.fileName(stage)))) {
            learner.write(stage, MOST_WEIGHTS[stage], out);
        }
    }
}
