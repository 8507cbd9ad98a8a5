package dev.tilework.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.tilework.coach.Coach;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Game;
import picocli.CommandLine;

@CommandLine.Command(name = "hint", description = "Rate each legal move.")
final class HintCommand extends GameCommand {
    @CommandLine.Option(names = "--time-ms", paramLabel = "N", description = "The thinking time. Default: 100.")
    private double millis = 100;

    HintCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run() throws Refusal {
        Budget budget = thinkingTime(millis);
        Game game = game().game();
        Advice advice = game.over() ? Advice.NONE : Coach.withoutCache().hint(game.board(), game.rules(), budget);
        if (json) {
            terminal.json(describe(advice));
        } else if (advice.best().isEmpty()) {
            terminal.line("There is no move: the game is over.");
        } else {
            boolean points = advice.unit() == Advice.Unit.POINTS;
            terminal.line(
                    "Best: %s%n%n%s",
                    Cli.word(advice.best().get()), points ? "Expected points still to come" : "Rating, from 0 to 100");
            advice.moves()
                    .forEach(rating -> terminal.line(
                            points ? "%-5s  %,9.0f" : "%-5s  %6.2f", Cli.word(rating.direction()), rating.value()));
        }
    }

    private static JsonObject describe(Advice advice) {
        JsonArray moves = new JsonArray();
        for (RatedMove rating : advice.moves()) {
            JsonObject move = new JsonObject();
            move.addProperty("direction", Cli.word(rating.direction()));
            move.addProperty("value", (float) rating.value());
            moves.add(move);
        }
        JsonObject hint = new JsonObject();
        hint.addProperty("best", advice.best().map(Cli::word).orElse(null));
        hint.add("moves", moves);
        hint.addProperty("unit", Cli.word(advice.unit()));
        return hint;
    }
}
