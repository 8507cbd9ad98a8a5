package dev.tilework.ui.game.play;

import dev.tilework.coach.review.Fault;
import dev.tilework.grid.Cell;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.history.Origin;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Turn;
import dev.tilework.ui.game.session.BoardUpdate;
import dev.tilework.ui.game.session.PastGames;
import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.kit.answer.MoveMark;
import dev.tilework.ui.kit.answer.Tone;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.GameNames;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.study.advice.AdviceText;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;

/** The words and figures around the board. */
public record PlayTexts(PlayViewModel model, PastGames past, Messages messages) {
    ObservableValue<String> kind() {
        return messages.bind(
                () -> Figures.joined(
                        new GameNames(messages).title(record()), model.guard().isOn() ? messages.get("coached") : ""),
                model.session().record(),
                model.guard().coachedGame());
    }

    /** Returns the label of the switch for a coached game, which is empty where there can be none. */
    ObservableValue<String> coachButton() {
        return messages.bind(
                () -> model.guard().isOffered() ? messages.get(model.guard().isOn() ? "coachOff" : "coachOn") : "",
                model.session().journal(),
                model.guard().coachedGame());
    }

    ObservableValue<String> score() {
        return following(() -> messages.number(game().score()));
    }

    ObservableValue<String> bestCaption() {
        ObservableValue<Boolean> passed = model.moments().newBest();
        return messages.bind(
                () -> messages.get(countsAsAssisted() ? "bestAssisted" : passed.getValue() ? "newBestCaption" : "best"),
                model.session().record(),
                passed);
    }

    ObservableValue<String> best() {
        return following(
                () -> messages.number(past.games().bests().bestScore(Kind.Tiles.of(game()), countsAsAssisted())));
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

    /** Returns the record to beat in a race, and otherwise nothing. */
    ObservableValue<String> raceRecord() {
        return following(() -> past.games()
                .bests()
                .bestRace(Kind.Tiles.of(game()))
                .map(best -> messages.get(
                        "raceRecord", Figures.stopwatch(best.millis(), messages), messages.number(best.moves())))
                .orElse(""));
    }

    ObservableValue<Rungs> rungs() {
        return messages.bind(
                () -> Rungs.of(
                        game(),
                        model.phase().getValue() == Phase.WON || model.phase().getValue() == Phase.WON_AND_OVER),
                model.session().record(),
                model.phase());
    }

    ObservableValue<String> paceButton() {
        return messages.bind(
                () -> messages.name(model.autoplay().pace().get()),
                model.autoplay().pace());
    }

    ObservableValue<Optional<Answer>> answer() {
        return messages.bind(
                () -> model.adviser()
                        .hint()
                        .get()
                        .map(hint -> new AdviceText(messages).answer(hint))
                        .or(() -> model.guard().held().getValue().map(this::warning)),
                model.adviser().hint(),
                model.guard().held());
    }

    private Answer warning(Guard.Held held) {
        String move = messages.name(held.move());
        String harm = held.fault()
                .map(new AdviceText(messages).commentary()::warning)
                .orElseGet(() -> messages.get("costly", move));
        return new Answer(messages.get("wait"), Tone.BAD, messages.get("heldBack", harm, move))
                .marking(List.of(new MoveMark(held.move(), Tone.BAD)))
                .ringing(held.fault().map(Fault::cells).orElse(List.of()));
    }

    ObservableValue<String> solveButton() {
        return messages.bind(
                () -> new AdviceText(messages).solving(model.adviser().solving().get()),
                model.adviser().solving());
    }

    /** Returns what a screen reader says after each change. */
    ObservableValue<String> announcement() {
        ObservableValue<Optional<Answer>> answer = answer();
        return messages.bind(
                () -> answer.getValue()
                        .map(Answer::spoken)
                        .orElseGet(() -> (describe(model.session().board().get()) + " " + ending()).strip()),
                model.session().board(),
                answer,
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
            case WON, WON_AND_OVER -> messages.get("sayWon", game().goal());
        };
    }

    private String standing() {
        return record().origin() == Origin.Undated.IMPORTED ? messages.get("imported") : "";
    }

    private boolean countsAsAssisted() {
        return record().assisted() && record().origin() != Origin.Undated.IMPORTED;
    }

    private ObservableValue<String> following(Supplier<String> text) {
        return messages.bind(text, model.session().record(), past.recounts());
    }

    private GameRecord record() {
        return model.session().record().get();
    }

    private Game game() {
        return record().game();
    }
}
