package dev.tilework.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.tilework.coach.Coach;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.job.Progress;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Game;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

@CommandLine.Command(name = "hint", description = "Rate each legal move.")
final class HintCommand extends GameCommand {
    static final String SOLVING = "Solving, per cent:";

    private static final double LAST_UNCERTAIN_PERCENT = 99.9;

    @CommandLine.Option(
            names = "--time-ms",
            paramLabel = "N",
            description = "The thinking time, after any solve of an endgame or a small board. Default: 100.")
    private double millis = 100;

    HintCommand(Terminal terminal) {
        super(terminal);
    }

    static Progress solving(Terminal terminal) {
        return share -> {
            terminal.progress(SOLVING, (long) (100 * share), 100);
            return true;
        };
    }

    @Override
    void run() throws Refusal {
        Budget budget = thinkingTime(millis);
        Game game = game().game();
        Advice advice = game.over() ? Advice.NONE : advise(game, budget);
        if (json) {
            terminal.json(describe(advice));
        } else if (advice.best().isEmpty()) {
            terminal.line("There is no move: the game is over.");
        } else {
            terminal.line("Best: %s%n", Cli.word(advice.best().get()));
            advice.moves()
                    .forEach(move -> terminal.line("%-5s  %s", Cli.word(move.direction()), words(move.outlook())));
        }
    }

    private Advice advise(Game game, Budget budget) {
        Coach coach = new Coach(cacheFolder());
        coach.solveUnasked(game.board(), game.rules(), solving(terminal));
        terminal.progress(SOLVING, 100, 100);
        return coach.hint(game.board(), game.rules(), budget);
    }

    static String words(Outlook outlook) {
        if (outlook instanceof Outlook.ExactPoints exact) {
            return String.format(Locale.ROOT, "%,.0f more points with perfect play", exact.points());
        } else if (outlook instanceof Outlook.ExactChance exact) {
            double percent = exact.chance() < 1 ? Math.min(LAST_UNCERTAIN_PERCENT, 100 * exact.chance()) : 100;
            return String.format(Locale.ROOT, "%.1f%% to complete the chain to %d, exact", percent, exact.completes());
        } else if (outlook instanceof Outlook.EstimatedChance estimate) {
            return String.format(
                    Locale.ROOT, "about %d%% to make %d", (int) (100 * estimate.chance()), estimate.tile());
        } else if (outlook instanceof Outlook.LosesByForce) {
            return "loses by force";
        }
        return outlook instanceof Outlook.WinsRace ? "wins the race" : "no figure: the coach is unsure here";
    }

    private static JsonObject describe(Advice advice) {
        JsonArray moves = new JsonArray();
        JsonObject hint = new JsonObject();
        hint.addProperty("best", advice.best().map(Cli::word).orElse(null));
        hint.add("moves", moves);
        hint.addProperty("unit", Cli.word(advice.unit()));
        hint.add("goal", null);
        for (RatedMove rated : advice.moves()) {
            Outlook outlook = rated.outlook();
            JsonObject move = new JsonObject();
            move.addProperty("direction", Cli.word(rated.direction()));
            move.addProperty("value", (float) rated.value());
            move.addProperty("chance", chance(outlook));
            move.addProperty(
                    "exact", !(outlook instanceof Outlook.EstimatedChance || outlook instanceof Outlook.Unsure));
            moves.add(move);
            if (outlook instanceof Outlook.ExactChance exact) {
                hint.addProperty("goal", exact.goal());
                hint.addProperty("completes", exact.completes());
            } else if (outlook instanceof Outlook.EstimatedChance estimate && !hint.has("completes")) {
                hint.addProperty("goal", estimate.tile());
            }
        }
        return hint;
    }

    private static @Nullable Float chance(Outlook outlook) {
        if (outlook instanceof Outlook.ExactChance exact) {
            return (float) exact.chance();
        } else if (outlook instanceof Outlook.EstimatedChance estimate) {
            return (float) estimate.chance();
        } else if (outlook instanceof Outlook.LosesByForce) {
            return 0f;
        }
        return outlook instanceof Outlook.WinsRace ? Float.valueOf(1) : null;
    }
}
