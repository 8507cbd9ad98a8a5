package dev.tilework.bench;

import dev.tilework.Games;
import dev.tilework.dist.Packager;
import dev.tilework.dist.Tools;
import dev.tilework.grid.Size;
import dev.tilework.settings.Placement;
import dev.tilework.settings.Setting;
import dev.tilework.storage.Store;
import dev.tilework.twenty48.Rules;
import java.awt.AWTException;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.Line;
import javax.sound.sampled.SourceDataLine;

/** The packaged game seen from outside, beside a bare window: its start, its idling and its memory. Linux only. */
final class LaunchBenchmark {
    private static final int LAUNCHES = 31;
    private static final int IDLE_SECONDS = 30;
    private static final int TILE_2048 = 0xFFC41A;
    private static final int BARE_BACKGROUND = 0xF4F4F4;
    private static final int[] KEYS = {KeyEvent.VK_LEFT, KeyEvent.VK_DOWN, KeyEvent.VK_RIGHT, KeyEvent.VK_UP};

    private final Path folder;
    private final Robot robot = new Robot();
    private final List<String> bare = Tools.command(
            Tools.jdk("java"),
            "--module-path",
            Tools.searchPath(Tools.javafxJars()),
            "--add-modules",
            "javafx.controls",
            "-cp",
            Path.of("target", "test-classes"),
            BareWindow.class.getName());

    LaunchBenchmark(Path folder) throws AWTException {
        this.folder = folder;
    }

    void run() throws IOException, InterruptedException {
        List<String> game = game(Folders.withGames(folder.resolve("one"), 1));
        List<String> crowded = game(Folders.withGames(folder.resolve("many"), 10_000));
        List<String> unindexed = game(Folders.withGames(folder.resolve("unindexed"), 10_000));
        Samples bareMillis = new Samples();
        Samples gameMillis = new Samples();
        Samples crowdedMillis = new Samples();
        Samples unindexedMillis = new Samples();
        for (int launch = 0; launch < LAUNCHES; launch++) {
            bareMillis.add(millisToShow(bare, BARE_BACKGROUND));
            gameMillis.add(millisToShow(game, TILE_2048));
            crowdedMillis.add(millisToShow(crowded, TILE_2048));
            for (String cache : List.of("index.tsv", "records.properties")) {
                Files.deleteIfExists(folder.resolve("unindexed").resolve(cache));
            }
            unindexedMillis.add(millisToShow(unindexed, TILE_2048));
        }
        System.out.printf(
                "launch: bare %.0f ms, game %.0f ms (%.2f of bare), with 10,000 games %.0f ms, and with no index or records %.0f ms%n",
                bareMillis.median(),
                gameMillis.median(),
                gameMillis.median() / bareMillis.median(),
                crowdedMillis.median(),
                unindexedMillis.median());
        System.out.printf(
                "idle: bare %.2f%% of a core, game %.2f%%%n",
                idlePercent(bare, BARE_BACKGROUND), idlePercent(game, TILE_2048));
        memory();
    }

    private static List<String> game(Path data) {
        try (Store store = Folders.open(data)) {
            store.set(Setting.WINDOW, new Placement(BareWindow.CORNER, BareWindow.CORNER, 540, 760, false));
        }
        return Tools.command(Packager.DIST.resolve("tilework/bin/tilework"), "--data-dir", data);
    }

    private double millisToShow(List<String> command, int colour) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = show(command, colour);
        double millis = Samples.millisSince(start);
        end(process);
        return millis;
    }

    /** Starts a window, and returns once the screen itself shows the colour along a line through its top row of tiles. */
    private Process show(List<String> command, int colour) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).inheritIO().start();
        Rectangle line = new Rectangle(BareWindow.CORNER, BareWindow.CORNER + 170, 180, 1);
        while (Arrays.stream(robot.createScreenCapture(line).getRGB(0, 0, line.width, 1, null, 0, line.width))
                .noneMatch(pixel -> (pixel & 0xFFFFFF) == colour)) {
            if (process.waitFor(5, TimeUnit.MILLISECONDS)) {
                throw new IOException(command.get(0) + " ended without showing a window.");
            }
        }
        return process;
    }

    private double idlePercent(List<String> command, int colour) throws IOException, InterruptedException {
        Process process = show(command, colour);
        Thread.sleep(1000);
        press(4, 200);
        Thread.sleep(10_000);
        long before = process.info().totalCpuDuration().orElseThrow().toMillis();
        Thread.sleep(1000L * IDLE_SECONDS);
        long used = process.info().totalCpuDuration().orElseThrow().toMillis() - before;
        end(process);
        return used / (10.0 * IDLE_SECONDS);
    }

    private void memory() throws IOException, InterruptedException {
        Process plain = show(bare, BARE_BACKGROUND);
        Thread.sleep(1000);
        press(200, 150);
        System.out.printf("memory: bare after 200 keys %.1f MiB%n", residentMib(plain));
        press(20_000, 12);
        System.out.printf("memory: bare after 20,200 keys %.1f MiB%n", residentMib(plain));
        end(plain);
        Path data = Folders.withGame(folder.resolve("six"), Games.fresh(Rules.CLASSIC, new Size(6, 6), 1));
        Process process = show(game(data), 0xB9AA98);
        System.out.printf(
                "memory: this machine has %d sound outputs%n",
                AudioSystem.getSourceLineInfo(new Line.Info(SourceDataLine.class)).length);
        Thread.sleep(1000);
        for (int moves : List.of(200, 5200, 10_200, 15_200, 20_200)) {
            while (Games.movesSavedIn(data) < moves) {
                press(40, moves == 200 ? 150 : 12);
                // Enter plays on after a win and starts again after a loss.
                tap(KeyEvent.VK_ENTER);
            }
            System.out.printf("memory: game after %,d moves on 6x6 %.1f MiB%n", moves, residentMib(process));
        }
        end(process);
    }

    private void press(int keys, int gapMillis) throws InterruptedException {
        for (int key = 0; key < keys; key++) {
            tap(KEYS[key % KEYS.length]);
            Thread.sleep(gapMillis);
        }
    }

    private void tap(int key) {
        robot.keyPress(key);
        robot.keyRelease(key);
    }

    private static double residentMib(Process process) throws IOException {
        String line = Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                .filter(field -> field.startsWith("VmRSS"))
                .findFirst()
                .orElseThrow();
        return Long.parseLong(line.replaceAll("\\D", "")) / 1024.0;
    }

    private static void end(Process process) throws InterruptedException {
        process.destroyForcibly().waitFor();
        Thread.sleep(500);
    }
}
