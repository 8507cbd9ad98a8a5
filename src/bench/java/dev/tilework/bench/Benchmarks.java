package dev.tilework.bench;

import dev.tilework.Games;
import dev.tilework.coach.CalibrationBenchmark;
import dev.tilework.coach.FootingBenchmark;
import dev.tilework.coach.LegsBenchmark;
import dev.tilework.coach.SolverBenchmark;
import dev.tilework.coach.rating.FormulaBenchmark;
import dev.tilework.dist.Packager;
import dev.tilework.dist.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs the benchmarks that its argument names, split by commas, each in a process of its own. */
public final class Benchmarks {
    private static final List<String> SMALL_HEAP = List.of("-Xmx256m");
    private static final List<String> NAMES = List.of(
            "search",
            "long-game",
            "reading",
            "pictures",
            "kills",
            "review",
            "levels",
            "advice",
            "solver",
            "formula",
            "calibration",
            "footing",
            "legs",
            "launch",
            "frames",
            "library",
            "hint");

    private Benchmarks() {}

    public static void main(String[] args) throws Exception {
        for (String name : args[0].equals("all") ? NAMES : List.of(args[0].split(","))) {
            System.out.println("\n== " + name);
            Path folder = Files.createTempDirectory("tilework-bench");
            try {
                run(name, folder);
            } finally {
                Tools.deleteTree(folder);
            }
        }
    }

    private static void run(String name, Path folder) throws Exception {
        List<String> packaged = Tools.command(Packager.JVM_OPTIONS, "-Dprism.order=sw");
        switch (name) {
            case "search" -> org.openjdk.jmh.Main.main(new String[] {"SearchBenchmark"});
            case "long-game" -> {
                fork(SMALL_HEAP, LongGameBenchmark.class, "play", folder);
                fork(SMALL_HEAP, LongGameBenchmark.class, "open", folder);
            }
            case "reading" -> fork(SMALL_HEAP, ReadingBenchmark.class, folder);
            case "pictures" -> fork(Tools.command(SMALL_HEAP, "-Djava.awt.headless=true"), PictureBenchmark.class);
            case "kills" -> KillBenchmark.run(folder);
            case "review" -> fork(packaged, ReviewBenchmark.class);
            case "levels" -> fork(packaged, LevelsBenchmark.class);
            case "advice" -> fork(packaged, AdviceBenchmark.class);
            case "solver" -> fork(packaged, SolverBenchmark.class, folder);
            case "formula" -> fork(packaged, FormulaBenchmark.class, folder);
            case "calibration" -> fork(packaged, CalibrationBenchmark.class, folder);
            case "footing" -> fork(packaged, FootingBenchmark.class, folder);
            case "legs" -> fork(packaged, LegsBenchmark.class, folder);
            case "launch" -> new LaunchBenchmark(folder).run();
            case "frames" -> {
                for (String scene : List.of("bare", "4x4", "8x8", "wins", "snake-4", "snake-600")) {
                    fork(packaged, FramesBenchmark.class, scene, folder.resolve(scene));
                }
            }
            case "library" -> {
                for (int games : List.of(10, 10_000)) {
                    Folders.withGames(folder.resolve("games" + games), games);
                    fork(packaged, ResponseBenchmark.class, "library", folder.resolve("games" + games));
                }
            }
            case "hint" -> {
                Path beginner = Folders.withGame(folder.resolve("beginner"), Games.played(1, 60));
                fork(packaged, ResponseBenchmark.class, "at a level", beginner);
                fork(packaged, ResponseBenchmark.class, "for best play", Folders.withGames(folder.resolve("far"), 1));
            }
            default ->
                throw new IllegalArgumentException(
                        "The benchmarks are all, " + String.join(", ", NAMES) + "; not " + name);
        }
    }

    private static void fork(List<String> options, Class<?> main, Object... args)
            throws IOException, InterruptedException {
        Tools.run(
                Tools.jdk("java"),
                options,
                "-cp",
                System.getProperty("java.class.path"),
                main.getName(),
                List.of(args));
    }
}
