package dev.tilework.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.level.Level;
import dev.tilework.coach.review.Fault;
import dev.tilework.coach.review.Habit;
import dev.tilework.coach.review.Habits;
import dev.tilework.coach.review.Report;
import dev.tilework.coach.review.Review;
import dev.tilework.coach.review.Slip;
import dev.tilework.coach.review.Verdict;
import dev.tilework.commentary.Commentary;
import dev.tilework.grid.Direction;
import dev.tilework.text.Bundle;
import dev.tilework.twenty48.History;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** A game's report, as JSON or as lines of text. Moves are counted from 1 here. */
final class ReviewAnswer {
    private static final int WORST_SHOWN = 10;

    private final History history;
    private final Report report;
    private final Review review;
    private final Commentary commentary = new Commentary(Bundle.english());

    ReviewAnswer(History history, Report report) {
        this.history = history;
        this.report = report;
        review = report.review();
    }

    void print(Terminal terminal) {
        if (report.judgedAt() instanceof Level.Rated level) {
            printForPerson(level, terminal);
            return;
        }
        review.accuracy()
                .ifPresentOrElse(
                        accuracy -> terminal.line(
                                "Accuracy %.1f%%. Of %d moves, %d could have gone wrong, and %d did.",
                                accuracy,
                                review.moves(),
                                review.testingMoves().count(),
                                review.errors().count()),
                        () -> terminal.line("There is no accuracy: no move with a choice has a grade."));
        if (graded() < review.moves()) {
            terminal.line(
                    "The coach is unsure of %d of the %d moves, and gives them no grade.",
                    review.moves() - graded(), review.moves());
        }
        worstFirst()
                .limit(WORST_SHOWN)
                .forEach(slip -> terminal.line(
                        "Move %d, %s%s: played %s, best %s",
                        slip.move() + 1,
                        Cli.word(slip.verdict().grade().orElseThrow()),
                        slip.fault()
                                .map(fault -> " (" + fault.reason().code() + ")")
                                .orElse(""),
                        words(slip.verdict().advice(), slip.verdict().played()),
                        words(slip.verdict().advice(), slip.verdict().best())));
        if (review.errors().findAny().isPresent() && review.turningPoints().isEmpty()) {
            terminal.line("No error decided the game: each cost little, or came when it was already lost.");
        }
    }

    private void printForPerson(Level.Rated level, Terminal terminal) {
        report.playedAt()
                .ifPresentOrElse(
                        played -> terminal.line("Played at level %,d. %s", played.score(), commentary.sentence(played)),
                        () -> terminal.line("Too few of the moves are the player's own choices to tell their level."));
        terminal.line("The chances below are those of level %,d.", level.score());
        report.habits()
                .costliest()
                .ifPresent(habit -> terminal.line(
                        "%nWork on this: %s. %s %s",
                        commentary.name(habit),
                        commentary.cost(habit, report.habits().of(habit).orElseThrow()),
                        commentary.advice(habit)));
        report.habits()
                .measures()
                .forEach((habit, measure) -> terminal.line(
                        "  %-28s %3.0f%% of %d",
                        commentary.name(habit), 100 * measure.shareKept(), measure.occasions()));
        List<Slip> turningPoints = report.turningPoints(history);
        if (turningPoints.isEmpty()) {
            terminal.line("%nNo single move cost much.");
        }
        for (Slip slip : turningPoints) {
            Verdict verdict = slip.verdict();
            terminal.line(
                    "%nMove %d, %s, on %s%n  Played %s, best %s",
                    slip.move() + 1,
                    Cli.word(verdict.grade().orElseThrow()),
                    slip.before().board(),
                    words(verdict.advice(), verdict.played()),
                    words(verdict.advice(), verdict.best()));
            slip.fault().ifPresent(fault -> terminal.line("  %s", commentary.sentence(fault)));
        }
    }

    private static String words(Advice advice, Direction move) {
        Outlook outlook = advice.of(move).orElseThrow().outlook();
        return Cli.word(move) + (outlook instanceof Outlook.Unsure ? "" : " (" + HintAnswer.words(outlook) + ")");
    }

    JsonObject json() {
        JsonObject result = new JsonObject();
        OptionalDouble accuracy = review.accuracy();
        result.addProperty("accuracy", accuracy.isPresent() ? Math.round(10 * accuracy.getAsDouble()) / 10.0 : null);
        result.addProperty("moves", review.moves());
        result.addProperty("graded", graded());
        result.addProperty("testing", review.testingMoves().count());
        JsonArray mistakes = new JsonArray();
        worstFirst().map(this::json).forEach(mistakes::add);
        result.add("mistakes", mistakes);
        JsonArray turningPoints = new JsonArray();
        report.turningPoints(history).forEach(slip -> turningPoints.add(slip.move() + 1));
        result.add("turningPoints", turningPoints);
        result.addProperty("level", report.playedAt().map(Level.Rated::score).orElse(null));
        result.add("judgedAt", LevelWords.json(report.judgedAt()));
        result.addProperty("habit", report.habits().costliest().map(Habit::code).orElse(null));
        JsonObject habits = new JsonObject();
        report.habits().measures().forEach((habit, measure) -> habits.add(habit.code(), json(measure)));
        result.add("habits", habits);
        return result;
    }

    private JsonObject json(Slip slip) {
        Verdict verdict = slip.verdict();
        JsonObject mistake = new JsonObject();
        mistake.addProperty("move", slip.move() + 1);
        mistake.addProperty("played", Cli.word(verdict.played()));
        mistake.addProperty("best", Cli.word(verdict.best()));
        mistake.addProperty("loss", (float) verdict.loss());
        mistake.addProperty("unit", Cli.word(verdict.advice().unit()));
        mistake.addProperty("grade", Cli.word(verdict.grade().orElseThrow()));
        mistake.addProperty(
                "reason", slip.fault().map(fault -> fault.reason().code()).orElse(null));
        mistake.addProperty("why", slip.fault().map(commentary::sentence).orElse(null));
        mistake.add("cells", HintAnswer.cells(slip.fault().map(Fault::cells).orElse(List.of())));
        return mistake;
    }

    private static JsonObject json(Habits.Measure measure) {
        JsonObject habit = new JsonObject();
        habit.addProperty("occasions", measure.occasions());
        habit.addProperty("kept", (float) measure.shareKept());
        habit.addProperty("lapses", measure.lapses());
        habit.addProperty("cost", (float) measure.cost());
        return habit;
    }

    private Stream<Slip> worstFirst() {
        return review.errors()
                .boxed()
                .sorted(Comparator.comparingDouble(move -> -review.verdict(move).shareLost()))
                .map(move -> report.slip(history, move));
    }

    private long graded() {
        return Arrays.stream(Grade.values()).mapToLong(review::count).sum();
    }
}
