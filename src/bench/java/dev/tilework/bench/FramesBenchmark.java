package dev.tilework.bench;

import dev.tilework.Games;
import dev.tilework.grid.Size;
import dev.tilework.history.GameRecord;
import dev.tilework.history.SnakeRecord;
import dev.tilework.snake.SnakeGame;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.snake.Snakes;
import dev.tilework.storage.Journal;
import dev.tilework.storage.Store;
import dev.tilework.twenty48.Rules;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;

/** The time between frames while things move. A frame waits for the last to be drawn, so slow drawing shows here. */
public final class FramesBenchmark {
    private static final int SECONDS = 12;
    private static final int KEY_GAP_MILLIS = 160;

    private static final int CELEBRATION_MILLIS = 2000;

    private final Samples gaps = new Samples();
    private int keys;
    private int keysMovingAtOnce;

    public static void main(String[] args) throws InterruptedException {
        FramesBenchmark frames = new FramesBenchmark();
        Path folder = Path.of(args[1]);
        System.out.print(args[0] + ": ");
        if (args[0].equals("bare")) {
            frames.bare();
        } else if (args[0].equals("wins")) {
            frames.wins(folder);
        } else if (args[0].startsWith("snake")) {
            frames.snake(folder, Integer.parseInt(args[0].substring("snake-".length())));
        } else {
            frames.tiles(folder, Size.parse(args[0]));
        }
        Runtime.getRuntime().halt(0);
    }

    private void bare() throws InterruptedException {
        BenchWindow.startToolkit();
        Node label = BenchWindow.onFxThread(() -> {
            Stage stage = new Stage();
            new BareWindow().start(stage);
            return stage.getScene().lookup(".label");
        });
        Thread.sleep(2000);
        measure(() -> label.setTranslateX((label.getTranslateX() + 1) % 200), () -> Thread.sleep(100));
    }

    private void tiles(Path folder, Size size) throws InterruptedException {
        GameRecord game = Games.played(Games.fresh(Rules.CLASSIC, size, 1), size.cells() > 16 ? 30_000 : 30);
        BenchWindow window = BenchWindow.open(Folders.withGame(folder, game));
        measure(() -> {}, () -> {
            Thread.sleep(KEY_GAP_MILLIS);
            CompletableFuture<Boolean> moving = new CompletableFuture<>();
            Platform.runLater(() -> move(window, moving));
            keys++;
            keysMovingAtOnce += moving.join() ? 1 : 0;
        });
        System.out.printf("  tiles were moving in the next frame after %d of %d keys%n", keysMovingAtOnce, keys);
    }

    /** Wins again as soon as each celebration is over, the first one with all its loading included. */
    private void wins(Path folder) throws InterruptedException {
        BenchWindow window = BenchWindow.open(
                Folders.withGame(folder, Games.from("2 4 0 0/8 16 32 4/64 128 256 512/1024 1024 8 2")));
        measure(() -> {}, () -> {
            Platform.runLater(() -> window.press(KeyCode.LEFT, false));
            Thread.sleep(CELEBRATION_MILLIS);
            Platform.runLater(() -> window.press(KeyCode.Z, true));
            Thread.sleep(KEY_GAP_MILLIS);
        });
    }

    private static void move(BenchWindow window, CompletableFuture<Boolean> movingInNextFrame) {
        if (window.shared().game.game().over()) {
            window.press(KeyCode.ENTER, false);
        }
        window.press(KeyCode.valueOf(Games.anyMove(window.shared().game.game()).name()), false);
        Set<Double> lanes = window.find("#board").lookupAll(".empty-cell").stream()
                .flatMap(cell -> Stream.of(
                        cell.getBoundsInParent().getMinX(),
                        -cell.getBoundsInParent().getMinY()))
                .collect(Collectors.toSet());
        Scene scene = window.stage().getScene();
        Runnable check = () -> movingInNextFrame.complete(window.find("#board").lookupAll(".tile").stream()
                .anyMatch(tile -> !lanes.contains(tile.getTranslateX()) || !lanes.contains(-tile.getTranslateY())));
        scene.addPostLayoutPulseListener(check);
        movingInNextFrame.thenRunAsync(() -> scene.removePostLayoutPulseListener(check), Platform::runLater);
    }

    private void snake(Path folder, int length) throws InterruptedException {
        SnakeOptions options =
                new SnakeOptions(SnakeOptions.Speed.CLASSIC, SnakeOptions.Edges.WRAP, SnakeOptions.Field.FULL);
        try (Store store = Folders.open(folder)) {
            Journal<SnakeRecord> journal =
                    store.games().draft(SnakeRecord.begin(SnakeGame.start(options, 1), Games.NOON));
            store.games().play(journal);
            while (journal.record().game().length() < length) {
                Journal.step(journal, Snakes.tour(journal.record().game()));
            }
        }
        BenchWindow window = BenchWindow.open(folder);
        Supplier<SnakeGame> game = () ->
                window.shared().snake().journal().get().orElseThrow().record().game();
        int stepsBefore = game.get().steps();
        Platform.runLater(() -> window.press(KeyCode.SPACE, false));
        Thread.sleep(1300);
        measure(() -> window.press(KeyCode.valueOf(Snakes.tour(game.get()).name()), false), () -> Thread.sleep(100));
        System.out.printf(
                "  the snake took %d steps and is %s%n",
                game.get().steps() - stepsBefore, game.get().status());
    }

    private interface Player {
        void act() throws InterruptedException;
    }

    private void measure(Runnable eachFrame, Player player) throws InterruptedException {
        AnimationTimer timer = new AnimationTimer() {
            private long last;

            @Override
            public void handle(long pulse) {
                if (last != 0) {
                    gaps.add(Samples.millisSince(last));
                }
                last = System.nanoTime();
                eachFrame.run();
            }
        };
        long cpuBefore = cpuMillis();
        long start = System.nanoTime();
        Platform.runLater(timer::start);
        while (Samples.millisSince(start) < 1000 * SECONDS) {
            player.act();
        }
        BenchWindow.onFxThread(() -> {
            timer.stop();
            return System.out.printf(
                    "%.1f%% of %d frames within 20 ms, 95th percentile %.1f ms, %.1f ms of processor time a frame%n",
                    gaps.percentWithin(20),
                    gaps.count(),
                    gaps.percentile(95),
                    (double) (cpuMillis() - cpuBefore) / gaps.count());
        });
    }

    private static long cpuMillis() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis();
    }
}
