package dev.tilework.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.tilework.coach.Coach;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.review.Reason;
import dev.tilework.coach.review.Review;
import dev.tilework.coach.review.Verdict;
import dev.tilework.grid.Direction;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine;

@CommandLine.Command(name = "review", description = "Grade a game's moves, and list the worst.")
final class ReviewCommand extends GameCommand {
    private static final int WORST_SHOWN = 10;

    /** An error, at a move counted from 1. */
    private record Slip(int move, Verdict verdict, Grade grade, Optional<Reason> reason) {}

    ReviewCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run() throws Refusal {
        History history = game().history();
        if (history.cursor() == 0) {
            throw refuse("There are no moves to review: this is only a position. Try hint.");
        }
        AtomicLong shown = new AtomicLong(-1);
        Review review = new Coach(cacheFolder())
                .review(history, share -> {
                    long percent = (long) (100 * share);
                    if (shown.getAndSet(percent) != percent) {
                        terminal.progress("Reviewing, per cent:", percent, 100);
                    }
                    return true;
                })
                .orElseThrow();
        List<Slip> worstFirst = review.errors()
                .mapToObj(move -> slip(history.seek(move).current(), move, review.verdict(move)))
                .sorted(Comparator.comparingDouble(slip -> -slip.verdict().shareLost()))
                .toList();
        if (json) {
            terminal.json(describe(review, worstFirst));
        } else {
            print(review, worstFirst);
        }
    }

    private static Slip slip(Game before, int move, Verdict verdict) {
        return new Slip(
                move + 1,
                verdict,
                verdict.grade().orElseThrow(),
                Reason.find(before.board(), before.rules(), verdict.played(), verdict.best()));
    }

    private static long graded(Review review) {
        return Arrays.stream(Grade.values()).mapToLong(review::count).sum();
    }

    private void print(Review review, List<Slip> worstFirst) {
        review.accuracy()
                .ifPresentOrElse(
                        accuracy -> terminal.line(
                                "Accuracy %.1f%%. Of %d moves, %d could have gone wrong, and %d did.",
                                accuracy, review.moves(), review.testingMoves().count(), worstFirst.size()),
                        () -> terminal.line("There is no accuracy: no move with a choice has a grade."));
        if (graded(review) < review.moves()) {
            terminal.line(
                    "The coach is unsure of %d of the %d moves, and gives them no grade.",
                    review.moves() - graded(review), review.moves());
        }
        for (Slip slip : worstFirst.subList(0, Math.min(WORST_SHOWN, worstFirst.size()))) {
            Verdict verdict = slip.verdict();
            terminal.line(
                    "Move %d, %s%s: played %s, best %s",
                    slip.move(),
                    Cli.word(slip.grade()),
                    slip.reason().map(reason -> " (" + reason.code() + ")").orElse(""),
                    words(verdict.advice(), verdict.played()),
                    words(verdict.advice(), verdict.best()));
        }
    }

    private static String words(Advice advice, Direction move) {
        Outlook outlook = advice.of(move).orElseThrow().outlook();
        return Cli.word(move) + (outlook instanceof Outlook.Unsure ? "" : " (" + HintCommand.words(outlook) + ")");
    }

    private static JsonObject describe(Review review, List<Slip> worstFirst) {
        JsonArray mistakes = new JsonArray();
        for (Slip slip : worstFirst) {
            Verdict verdict = slip.verdict();
            JsonObject mistake = new JsonObject();
            mistake.addProperty("move", slip.move());
            mistake.addProperty("played", Cli.word(verdict.played()));
            mistake.addProperty("best", Cli.word(verdict.best()));
            mistake.addProperty("loss", (float) verdict.loss());
            mistake.addProperty("unit", Cli.word(verdict.advice().unit()));
            mistake.addProperty("grade", Cli.word(slip.grade()));
            mistake.addProperty("reason", slip.reason().map(Reason::code).orElse(null));
            mistakes.add(mistake);
        }
        JsonObject result = new JsonObject();
        OptionalDouble accuracy = review.accuracy();
        result.addProperty("accuracy", accuracy.isPresent() ? Math.round(10 * accuracy.getAsDouble()) / 10.0 : null);
        result.addProperty("moves", review.moves());
        result.addProperty("graded", graded(review));
        result.addProperty("testing", review.testingMoves().count());
        result.add("mistakes", mistakes);
        return result;
    }
}
