package dev.tilework.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.tilework.coach.Coach;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.review.Review;
import dev.tilework.coach.review.Verdict;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.History;
import java.util.Comparator;
import java.util.List;
import picocli.CommandLine;

@CommandLine.Command(name = "review", description = "Grade a game's moves, and list the worst.")
final class ReviewCommand extends GameCommand {
    private static final int WORST_SHOWN = 10;

    ReviewCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run() throws Refusal {
        History history = game().history();
        if (history.cursor() == 0) {
            throw refuse("There are no moves to review: this is only a position. Try hint.");
        }
        Review review = Coach.withoutCache()
                .review(history, share -> {
                    terminal.progress("Move", Math.round(share * history.cursor()), history.cursor());
                    return true;
                })
                .orElseThrow();
        List<Integer> worstFirst = review.errors()
                .boxed()
                .sorted(Comparator.comparingDouble(move -> -review.verdict(move).shareLost()))
                .toList();
        if (json) {
            terminal.json(describe(review, worstFirst));
        } else {
            print(review, worstFirst);
        }
    }

    private void print(Review review, List<Integer> worstFirst) {
        terminal.line(
                "Accuracy %.1f%% over %d moves, %d of them an inaccuracy or worse",
                review.accuracy().orElse(100), review.moves(), worstFirst.size());
        for (int move : worstFirst.subList(0, Math.min(WORST_SHOWN, worstFirst.size()))) {
            Verdict verdict = review.verdict(move);
            String cost = verdict.advice().unit() == Advice.Unit.POINTS ? "%,.0f points" : "%.1f in rating";
            terminal.line(
                    "Move %d, %s: played %s, best %s, cost " + cost,
                    move + 1,
                    Cli.word(verdict.grade().orElseThrow()),
                    Cli.word(verdict.played()),
                    Cli.word(verdict.best()),
                    verdict.loss());
        }
    }

    private static JsonObject describe(Review review, List<Integer> worstFirst) {
        JsonArray mistakes = new JsonArray();
        for (int move : worstFirst) {
            Verdict verdict = review.verdict(move);
            JsonObject mistake = new JsonObject();
            mistake.addProperty("move", move + 1);
            mistake.addProperty("played", Cli.word(verdict.played()));
            mistake.addProperty("best", Cli.word(verdict.best()));
            mistake.addProperty("loss", (float) verdict.loss());
            mistake.addProperty("unit", Cli.word(verdict.advice().unit()));
            mistake.addProperty("grade", Cli.word(verdict.grade().orElseThrow()));
            mistakes.add(mistake);
        }
        JsonObject result = new JsonObject();
        result.addProperty("accuracy", Math.round(10 * review.accuracy().orElse(100)) / 10.0);
        result.addProperty("moves", review.moves());
        result.add("mistakes", mistakes);
        return result;
    }
}
