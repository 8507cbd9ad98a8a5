package dev.tilework.coach.level.model;

/** Trains the three networks. The master's learns to play; the others learn how boards go for a player who does not. */
final class EyeTrainer {
    static final Style WANDERING = new Style(2, 0, 0, 0, 0);

    private static final Style CASUAL = new Style(0.75, 0.35, 4.5, 0, 0);
    private static final Style KEEN = new Style(2, 1, 10, 25, 0);
    private static final Style MASTER = new Style(0, 0.3, 200, 1000, 0);
    private static final int MOVES_A_ROUND = 250_000;
    private static final int BOARDS = 40_000;

    private final Playground ground;

    /** The pace falls from the first to the last until the averaging starts, for the last third of the rounds. */
    private record Course(int rounds, double straying, double firstPace, double lastPace) {}

    EyeTrainer(Playground ground) {
        this.ground = ground;
    }

    float[] master() {
        LifespanLearner learner = new LifespanLearner(500);
        Mind player = ground.mind(MASTER, learner);
        Starts starts = new Starts(ground)
                .from(ground.mind(WANDERING, learner), BOARDS / 2, Integer.MAX_VALUE)
                .from(ground.mind(CASUAL, learner), BOARDS, Integer.MAX_VALUE);
        teach(learner, player, starts, new Course(150, 0.002, 0.5, 0.3));
        starts.from(ground.mind(new Style(0, 0.3, 100, 1000, 1), learner), BOARDS, Integer.MAX_VALUE);
        learner.forget();
        return teach(learner, player, starts, new Course(600, 0.005, 0.3, 0.06));
    }

    float[] casual(Lifespan master) {
        return observe(CASUAL, master, 200, 3000);
    }

    float[] keen(Lifespan master) {
        return observe(KEEN, master, 450, 6000);
    }

    private float[] observe(Style style, Lifespan master, double usualMoves, int sumLimit) {
        Starts starts = new Starts(ground)
                .from(ground.mind(WANDERING, master), BOARDS / 2, sumLimit)
                .from(ground.mind(CASUAL, master), BOARDS / 2, sumLimit)
                .from(ground.mind(MASTER, master), BOARDS, sumLimit);
        return teach(
                new LifespanLearner(usualMoves), ground.mind(style, master), starts, new Course(300, 0.04, 0.4, 0.06));
    }

    private float[] teach(LifespanLearner learner, Mind player, Starts starts, Course course) {
        LifespanPractice practice = new LifespanPractice(ground, learner);
        for (int round = 1; round <= course.rounds(); round++) {
            double settled = Math.min(1, 1.5 * round / course.rounds());
            double pace = course.firstPace() * Math.pow(course.lastPace() / course.firstPace(), settled);
            double length = practice.practise(player, starts::next, MOVES_A_ROUND, course.straying(), pace);
            if (settled == 1) {
                learner.remember();
            }
            if (round % 50 == 0) {
                System.out.printf("round %d of %d: %.0f moves a game%n", round, course.rounds(), length);
            }
        }
        return learner.average();
    }
}
