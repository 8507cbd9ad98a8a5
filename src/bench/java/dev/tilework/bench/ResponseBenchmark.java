package dev.tilework.bench;

import dev.tilework.Games;
import dev.tilework.twenty48.Game;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.Page;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;

/** How soon the library and a hint appear in a window that has just been started. */
public final class ResponseBenchmark {
    private ResponseBenchmark() {}

    public static void main(String[] args) throws InterruptedException {
        BenchWindow window = BenchWindow.open(Path.of(args[1]));
        if (args[0].equals("library")) {
            library(window);
        } else {
            hints(window, args[0]);
        }
        Runtime.getRuntime().halt(0);
    }

    private static void library(BenchWindow window) throws InterruptedException {
        Navigator navigator = window.shared().navigator;
        double[] millis = new double[2];
        for (int visit = 0; visit < millis.length; visit++) {
            Platform.runLater(() -> navigator.open(Page.HOME));
            Thread.sleep(700);
            Object[] before = {null};
            millis[visit] = window.millisUntil(
                    () -> {
                        navigator.open(Page.LIBRARY);
                        before[0] = newest(window);
                    },
                    () -> newest(window) != before[0] && window.find(".row") != null);
        }
        System.out.printf(
                "%,d games: listed in %.0f ms the first time, %.0f ms the second%n",
                BenchWindow.onFxThread(
                        () -> ((ListView<?>) window.find("#list")).getItems().size()),
                millis[0],
                millis[1]);
    }

    private static Object newest(BenchWindow window) {
        List<?> games = ((ListView<?>) window.find("#list")).getItems();
        return games.isEmpty() ? null : games.get(0);
    }

    private static void hints(BenchWindow window, String first) throws InterruptedException {
        Samples later = new Samples();
        System.out.printf("first hint, %s, which loads the weights: %.0f ms%n", first, hint(window));
        while (later.count() < 40) {
            Platform.runLater(() -> {
                Game game = window.shared().game.game();
                window.press(
                        game.over() || game.moves() > 25
                                ? KeyCode.N
                                : KeyCode.valueOf(Games.anyMove(game).name()),
                        game.over() || game.moves() > 25);
            });
            Thread.sleep(400);
            later.add(hint(window));
        }
        System.out.printf("later hints: median %.0f ms, worst %.0f ms%n", later.median(), later.percentile(100));
    }

    private static double hint(BenchWindow window) {
        return window.millisUntil(() -> window.press(KeyCode.I, true), () -> window.find(".move-mark") != null);
    }
}
