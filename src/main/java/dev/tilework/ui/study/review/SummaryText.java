package dev.tilework.ui.study.review;

import dev.tilework.coach.level.Level;
import dev.tilework.coach.review.Habit;
import dev.tilework.coach.review.Praise;
import dev.tilework.coach.review.Slip;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Origin;
import dev.tilework.twenty48.Game;
import dev.tilework.ui.game.session.Result;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.study.advice.AdviceText;
import dev.tilework.ui.study.analysis.Findings;
import java.util.Optional;
import java.util.stream.IntStream;

/** A review's findings in words. */
record SummaryText(GameRecord record, Findings findings, Messages messages) {
    /** Heads the review: with the level where there is one, but a game from elsewhere with its score and tile. */
    Result lead() {
        Optional<Level.Rated> level = findings.report().playedAt();
        Game game = record.game();
        if (isImported()) {
            return new Result(
                    messages.get("score"),
                    messages.number(game.score()),
                    messages.get("madeIn", game.board().topTile(), messages.count("moves", game.moves())),
                    level.map(played -> messages.get("playedAtAbout", messages.number(played.score())))
                            .orElseGet(() -> messages.get("playedElsewhere")));
        }
        return level.map(played -> new Result(
                        messages.get("youPlayedAt"),
                        messages.get("about.brief", messages.number(played.score())),
                        "",
                        words().commentary().sentence(played)))
                .orElseGet(() -> new Result(
                        messages.get("accuracy"),
                        words().accuracy(findings.review().accuracy(findings.report()::isOwn)),
                        "",
                        praise()));
    }

    boolean isImported() {
        return record.origin() == Origin.Undated.IMPORTED;
    }

    String graphCaption() {
        return findings.report().judgedAt() instanceof Level.Rated level
                ? messages.get(findings.own() ? "graphOwn" : "graphAtLevel", messages.number(level.score()))
                : messages.get("graphBest");
    }

    Optional<Habit> habit() {
        return findings.report().habits().costliest();
    }

    String workOn(Habit habit) {
        return messages.get("workOn", words().commentary().name(habit));
    }

    String cost(Habit habit) {
        return words().commentary()
                .cost(habit, findings.report().habits().of(habit).orElseThrow());
    }

    String noTurningPoints() {
        return messages.get(
                findings.review().accuracy(findings.report()::isOwn).isEmpty() ? "nothingGraded" : "noTurningPoints");
    }

    String title(Slip slip) {
        return messages.get("moveNumber", messages.number(slip.move() + 1L));
    }

    /** Leaves out the best move, which is the player's to find. */
    String reason(Slip slip) {
        return slip.fault()
                .map(words().commentary()::warning)
                .orElseGet(() ->
                        messages.get("played", messages.name(slip.verdict().played())));
    }

    String cost(Slip slip) {
        return words().cost(slip.verdict());
    }

    private AdviceText words() {
        return new AdviceText(messages);
    }

    private String praise() {
        boolean allByCoach = IntStream.range(0, record.game().moves()).allMatch(record::byCoach);
        return findings.praise()
                .map(this::word)
                .orElseGet(() -> messages.get(allByCoach && record.canUndo() ? "playedByCoach" : "nothingToPraise"));
    }

    private String word(Praise praise) {
        if (praise instanceof Praise.NoMistakes clean) {
            return messages.get("praiseNoMistakes", messages.number(clean.moves()));
        }
        if (praise instanceof Praise.FoundOnlyMove found) {
            return messages.get("praiseOnlyMove", messages.number(found.move() + 1L));
        }
        if (praise instanceof Praise.KeptCorner kept) {
            return messages.get("praiseCorner", messages.percent(Math.floor(100 * kept.share()) / 100));
        }
        if (praise instanceof Praise.BestRun run) {
            return messages.get("praiseRun", messages.number(run.length()), messages.number(run.firstMove() + 1L));
        }
        return messages.get("praiseTile", ((Praise.MadeTile) praise).tile());
    }
}
