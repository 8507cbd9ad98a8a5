package dev.tilework.ui.play;

import dev.tilework.coach.Advice;
import dev.tilework.grid.Cell;
import dev.tilework.record.GameRecord;
import dev.tilework.record.Kind;
import dev.tilework.record.Origin;
import dev.tilework.record.Records;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Turn;
import dev.tilework.ui.session.BoardUpdate;
import dev.tilework.ui.text.Figures;
import dev.tilework.ui.text.Messages;
import java.util.function.Supplier;
import javafx.beans.binding.StringBinding;

/** The words and figures around the board. */
final class PlayTexts {
    private static final int FIRST_GOAL_EXPONENT = 6;

    private final PlayViewModel model;
    private final Messages messages;

    PlayTexts(PlayViewModel model) {
        this.model = model;
        this.messages = model.services.messages();
    }

    StringBinding kind() {
        return following(() -> messages.title(Kind.Tiles.of(game()), record().origin()));
    }

    StringBinding score() {
        return following(() -> Figures.grouped(game().score()));
    }

    StringBinding bestCaption() {
        return following(() -> messages.get(countsAsAssisted() ? "bestAssisted" : "best"));
    }

    StringBinding best() {
        return following(() -> Figures.grouped(records().bestScore(Kind.Tiles.of(game()), countsAsAssisted())));
    }

    StringBinding progress() {
        return messages.bind(
                () -> Figures.joined(
                        messages.count("moves", game().moves()),
                        Figures.clock(1000 * model.clock.shownSeconds().get()),
                        standing()),
                model.open.record(),
                model.clock.shownSeconds());
    }

    StringBinding goal() {
        return following(() -> {
            if (game().goal() == 0 || game().won()) {
                return messages.get("nextGoal", nextGoal());
            }
            return records()
                    .bestRace(Kind.Tiles.of(game()))
                    .map(best ->
                            messages.get("raceRecord", Figures.clock(best.millis()), Figures.grouped(best.moves())))
                    .orElseGet(() -> messages.get("goal", game().goal()));
        });
    }

    StringBinding hintButton() {
        return messages.bind(
                () -> messages.get(model.adviser.hint.get().isPresent() ? "compare" : "hint"), model.adviser.hint);
    }

    StringBinding paceButton() {
        return messages.bind(() -> messages.name(model.adviser.pace.get()), model.adviser.pace);
    }

    StringBinding outcome() {
        return messages.bind(
                () -> model.phase.get() == Phase.OVER
                        ? messages.get("gameOver")
                        : messages.get("youMade", game().goal()),
                model.phase,
                model.open.record());
    }

    StringBinding outcomeDetail() {
        return following(() -> Figures.joined(
                messages.count("moves", game().moves()), Figures.clock(record().playMillis()), honour()));
    }

    StringBinding confirmButton() {
        return messages.bind(
                () -> messages.get(model.phase.get() == Phase.WON ? "keepPlaying" : "newGame"), model.phase);
    }

    StringBinding seedButton() {
        return following(() -> game().over() ? messages.get("seedIs", game().seed()) : "");
    }

    /** Returns what a screen reader says after each change. */
    StringBinding announcement() {
        return messages.bind(
                () -> model.adviser
                        .hint
                        .get()
                        .flatMap(Advice::best)
                        .map(best -> messages.get("sayHint", messages.name(best)))
                        .orElseGet(() -> (describe(model.open.board().get()) + " " + ending()).strip()),
                model.open.board(),
                model.adviser.hint,
                model.phase);
    }

    private String describe(BoardUpdate update) {
        String score = Figures.grouped(game().score());
        if (update instanceof BoardUpdate.Played played) {
            Turn turn = played.turn();
            Cell cell = turn.newTile().cell();
            return messages.get(
                    "sayMoved",
                    messages.name(turn.direction()),
                    turn.points(),
                    turn.newTile().value(),
                    cell.row() + 1,
                    cell.column() + 1,
                    score);
        }
        if (update instanceof BoardUpdate.Blocked blocked) {
            return messages.get("sayBlocked", messages.name(blocked.direction()));
        }
        return messages.get(update instanceof BoardUpdate.Undone ? "sayUndone" : "sayBoard", score);
    }

    private String ending() {
        return switch (model.phase.get()) {
            case PLAYING -> "";
            case OVER -> messages.get("gameOver");
            case WON, WON_AND_OVER -> messages.get("youMade", game().goal());
        };
    }

    /** Returns the next tile to make, though not one so small that it comes by itself. */
    private long nextGoal() {
        long firstWorthNaming =
                1L << Math.min(FIRST_GOAL_EXPONENT, game().board().size().cells());
        return Math.max(firstWorthNaming, 2 * game().board().topTile());
    }

    private String honour() {
        if (record().origin() instanceof Origin.Daily daily && daily.firstAttempt()) {
            return messages.count(
                    "streak", records().streak(model.services.workers().today()));
        }
        if (!standing().isEmpty()) {
            return standing();
        }
        Kind.Tiles kind = Kind.Tiles.of(game());
        if (game().won()
                && records()
                        .bestRace(kind)
                        .filter(best -> best.millis() == record().playMillis())
                        .isPresent()) {
            return messages.get("bestTime");
        }
        return model.isNewBest() ? messages.get("newBest") : "";
    }

    private String standing() {
        if (record().origin() == Origin.Plain.IMPORTED) {
            return messages.get("imported");
        }
        return record().assisted() ? messages.get("assisted") : "";
    }

    private boolean countsAsAssisted() {
        return record().assisted() && record().origin() != Origin.Plain.IMPORTED;
    }

    private StringBinding following(Supplier<String> text) {
        return messages.bind(text, model.open.record());
    }

    private Records records() {
        return model.services.games().records();
    }

    private GameRecord record() {
        return model.open.record().get();
    }

    private Game game() {
        return record().game();
    }
}
