package dev.tilework.coach.level.model;

import dev.tilework.coach.network.WeightsWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Trains and measures all that levels need, from nothing, on one thread. The same code gives the same files. */
public final class LevelTrainer {
    private static final List<Style> RUNGS = List.of(
            new Style(0, 0, 0, 0, 0),
            new Style(0.35, 0, 0, 0, 0),
            new Style(0.6, 0, 0.3, 0, 0),
            new Style(0.4, 0.1, 2.2, 0, 0),
            new Style(0.5, 0.15, 3.2, 0, 0),
            new Style(0.6, 0.25, 4.2, 0, 0),
            new Style(0.75, 0.35, 5, 0, 0),
            new Style(1, 0.6, 6, 0, 0),
            new Style(2, 1, 8, 0, 0),
            new Style(2, 1, 10, 10, 0),
            new Style(2, 1, 10, 25, 0),
            new Style(1.5, 0.8, 12, 60, 0),
            new Style(1, 0.5, 20, 150, 0),
            new Style(0, 0.3, 60, 600, 0.5),
            new Style(0, 0.3, 80, 1000, 1),
            new Style(0, 0.3, 80, 1500, 1.4));

    /** Smaller weights are left out of the files. */
    private static final int LEAST_WEIGHT = 3;

    private static final int BOARDS = 20_000;

    private final Playground ground = new Playground(1);
    private final Map<Eye, int[]> weights = new EnumMap<>(Eye.class);
    private final Map<Eye, Lifespan> networks = new EnumMap<>(Eye.class);

    LevelTrainer() {}

    /** Writes the networks into their folder, and the tables into the levels' own beside it. */
    public static void train(Path networkFolder) throws IOException {
        LevelTrainer trainer = new LevelTrainer();
        EyeTrainer eyes = new EyeTrainer(new Playground(1));
        Lifespan master = trainer.adopt(Eye.MASTER, eyes.master());
        trainer.adopt(Eye.CASUAL, eyes.casual(master));
        trainer.adopt(Eye.KEEN, eyes.keen(master));
        trainer.survey(networkFolder);
        trainer.fitFormula(networkFolder);
    }

    /** Rounds a network as its file will, so that what is measured is what ships. */
    Lifespan adopt(Eye eye, float[] exact) {
        int[] steps = IntStream.range(0, exact.length)
                .map(place -> (int) Math.round(exact[place] / LevelNetwork.UNIT))
                .map(weight -> Math.abs(weight) < LEAST_WEIGHT ? 0 : weight)
                .toArray();
        int[] places = new int[Features.COUNT];
        Lifespan network = (slid, sum) -> {
            Features.pick(slid, sum, places);
            int total = 0;
            for (int place : places) {
                total += steps[place];
            }
            return LevelNetwork.UNIT * total;
        };
        weights.put(eye, steps);
        networks.put(eye, network);
        return network;
    }

    void survey(Path networkFolder) throws IOException {
        Lifespan master = networks.get(Eye.MASTER);
        Map<Eye, FloatBuffer> curves = new EnumMap<>(Eye.class);
        networks.keySet().forEach(eye -> curves.put(eye, FloatBuffer.allocate(2 * Stretch.CURVES * RUNGS.size())));
        List<double[]> rows = new ArrayList<>();
        for (int rung = 0; rung < RUNGS.size(); rung++) {
            Style style = RUNGS.get(rung);
            int games = style.insight() == 0 ? 4000 : style.foresight() == 0 ? 1200 : 300;
            RungSurvey survey = new RungSurvey(ground, ground.mind(style, master), networks);
            double[] measured = survey.fromDeals(games).toArray();
            survey.fromElsewhere(startsAround(rung, master), style.foresight() == 0 ? games : games / 5);
            curves.forEach(survey::writeCurves);
            rows.add(Stream.of(
                            DoubleStream.of(
                                    measured[0],
                                    style.greed(),
                                    style.order(),
                                    style.habit(),
                                    style.insight(),
                                    style.foresight()),
                            Arrays.stream(measured).skip(1))
                    .flatMapToDouble(part -> part)
                    .toArray());
            System.out.printf("%s: mean score %.0f in %d games%n", style, measured[0], games);
        }
        writeTable(
                networkFolder,
                LevelLadder.FILE_NAME,
                "mean score; greed, order, habit, insight, foresight; the share of games that make 32, 64 and so on",
                rows);
        for (Eye eye : Eye.values()) {
            int[] steps = weights.get(eye);
            try (OutputStream out = Files.newOutputStream(networkFolder.resolve(eye.fileName()))) {
                WeightsWriter.write(curves.get(eye).array(), steps.length, place -> steps[place], out);
            }
        }
    }

    /** A rung is also asked about the boards of novices, of the next rungs up, and of far better players. */
    private Starts startsAround(int rung, Lifespan master) {
        Starts starts =
                new Starts(ground).from(ground.mind(EyeTrainer.WANDERING, master), BOARDS / 10, Integer.MAX_VALUE);
        for (int above : new int[] {2, 5, 9}) {
            Style better = RUNGS.get(Math.min(rung + above, RUNGS.size() - 4));
            starts.from(ground.mind(better, master), BOARDS / 4, Integer.MAX_VALUE);
        }
        return starts;
    }

    void fitFormula(Path networkFolder) throws IOException {
        writeTable(
                networkFolder,
                LevelFormula.FILE_NAME,
                "each trait's least value; its greatest; the weights for a whole game; those for a part of one",
                new FormulaFit(new Playground(2), networks.get(Eye.MASTER)).fit());
    }

    private static void writeTable(Path networkFolder, String name, String heading, List<double[]> rows)
            throws IOException {
        Stream<String> lines = rows.stream()
                .map(row -> Arrays.stream(row)
                        .mapToObj(number -> BigDecimal.valueOf(Math.round(1e4 * number), 4)
                                .stripTrailingZeros()
                                .toPlainString())
                        .collect(Collectors.joining(" ")));
        Path folder =
                Files.createDirectories(networkFolder.resolveSibling("level").resolve("model"));
        Files.writeString(
                folder.resolve(name),
                lines.collect(Collectors.joining("\n", "# Written by training: " + heading + ".\n", "\n")));
    }
}
