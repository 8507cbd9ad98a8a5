package dev.tilework.ui.play;

import dev.tilework.grid.Cell;
import dev.tilework.history.Bests;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.history.Origin;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Turn;
import dev.tilework.ui.session.BoardUpdate;
import dev.tilework.ui.tasks.Timekeeper;
import dev.tilework.ui.text.Figures;
import dev.tilework.ui.text.GameNames;
import dev.tilework.ui.text.Messages;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;

/** The words and figures around the board. */
public final class PlayTexts {
    private static final int FIRST_GOAL_EXPONENT = 6;

    private final PlayViewModel model;
    private final Messages messages;

    private final Supplier<Bests> bests;
    private final Timekeeper time;

    public PlayTexts(PlayViewModel model, Supplier<Bests> bests, Timekeeper time, Messages messages) {
        this.model = model;
        this.bests = bests;
        this.time = time;
        this.messages = messages;
    }

    ObservableValue<String> kind() {
        return following(() -> new GameNames(messages).title(record()));
    }

    ObservableValue<String> score() {
        return following(() -> messages.number(game().score()));
    }

    ObservableValue<String> bestCaption() {
        return following(() -> messages.get(countsAsAssisted() ? "bestAssisted" : "best"));
    }

    ObservableValue<String> best() {
        return following(() -> messages.number(records().bestScore(Kind.Tiles.of(game()), countsAsAssisted())));
    }

    ObservableValue<String> progress() {
        return messages.bind(
                () -> Figures.joined(
                        messages.count("moves", game().moves()),
                        Figures.clock(1000 * model.clock().shownSeconds().get()),
                        standing()),
                model.session().record(),
                model.clock().shownSeconds());
    }

    ObservableValue<String> goal() {
        return following(() -> {
            if (game().goal() == 0 || game().won()) {
                return messages.get("nextGoal", nextGoal());
            }
            return records()
                    .bestRace(Kind.Tiles.of(game()))
                    .map(best ->
                            messages.get("raceRecord", Figures.clock(best.millis()), messages.number(best.moves())))
                    .orElseGet(() -> messages.get("goal", game().goal()));
        });
    }

    ObservableValue<String> paceButton() {
        return messages.bind(
                () -> messages.name(model.autoplay().pace().get()),
                model.autoplay().pace());
    }

    ObservableValue<String> outcome() {
        return messages.bind(
                () -> model.phase().getValue() == Phase.OVER
                        ? messages.get("gameOver")
                        : messages.get("youMade", game().goal()),
                model.phase(),
                model.session().record());
    }

    ObservableValue<String> outcomeDetail() {
        return following(() -> Figures.joined(
                messages.count("moves", game().moves()), Figures.clock(record().playMillis()), honour()));
    }

    ObservableValue<String> confirmButton() {
        return messages.bind(
                () -> messages.get(model.phase().getValue() == Phase.WON ? "keepPlaying" : "newGame"), model.phase());
    }

    ObservableValue<String> seedButton() {
        return following(() -> game().over() ? messages.get("seedIs", game().seed()) : "");
    }

    /** Returns what a screen reader says after each change. */
    ObservableValue<String> announcement() {
        return messages.bind(
                () -> model.adviser()
                        .hint()
                        .get()
                        .flatMap(hint -> hint.advice().best())
                        .map(best -> messages.get("sayHint", messages.name(best)))
                        .orElseGet(() -> (describe(model.session().board().get()) + " " + ending()).strip()),
                model.session().board(),
                model.adviser().hint(),
                model.phase());
    }

    private String describe(BoardUpdate update) {
        String score = messages.number(game().score());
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
        return switch (model.phase().getValue()) {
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
            return messages.count("streak", records().streak(time.today()));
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
        if (record().origin() == Origin.Undated.IMPORTED) {
            return messages.get("imported");
        }
        return record().assisted() ? messages.get("assisted") : "";
    }

    private boolean countsAsAssisted() {
        return record().assisted() && record().origin() != Origin.Undated.IMPORTED;
    }

    private ObservableValue<String> following(Supplier<String> text) {
        return messages.bind(text, model.session().record());
    }

    private Bests records() {
        return bests.get();
    }

    private GameRecord record() {
        return model.session().record().get();
    }

    private Game game() {
        return record().game();
    }
}
