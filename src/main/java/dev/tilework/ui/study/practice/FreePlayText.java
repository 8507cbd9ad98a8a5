package dev.tilework.ui.study.practice;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.twenty48.Game;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.study.advice.AdviceText;
import dev.tilework.ui.study.advice.Hint;
import java.util.Optional;
import javafx.beans.value.ObservableValue;

/** What the coach's panel says on the practice board. */
record FreePlayText(FreePlay play, Messages messages) {
    ObservableValue<Readout> readout() {
        return messages.bind(
                this::read,
                play.sheet(),
                play.chances(),
                play.sandbox().board(),
                play.showsChances(),
                play.placesTiles());
    }

    private Readout read() {
        ScoresheetText words = new ScoresheetText(play.sheet().get(), messages);
        Optional<Readout.Headline> event = event(words);
        String note = note(words);
        if (!play.showsChances().get()) {
            return words.graded(event.orElseGet(words::verdict), note);
        }
        Optional<Hint> hint = play.chances().get();
        Advice advice = hint.map(Hint::advice).orElse(Advice.NONE);
        AdviceText figures = new AdviceText(messages);
        String caption =
                advice.unit() == Advice.Unit.RATING ? hint.map(figures::caption).orElse("") : figures.caption(advice);
        return words.readout(event.orElseGet(() -> best(advice)), note, caption, advice);
    }

    /** Returns what has just happened, if it matters more than the coach's opinion. */
    private Optional<Readout.Headline> event(ScoresheetText words) {
        Game game = play.sandbox().game();
        if (play.sandbox().awaitsTile()) {
            return Optional.of(new Readout.Headline(messages.get("placeTile")));
        }
        return play.sheet()
                .get()
                .end()
                .filter(end ->
                        end.moves() == game.moves() && !play.placesTiles().get())
                .map(end -> words.ending(end.ending()))
                .or(() -> game.over()
                        ? Optional.of(new Readout.Headline(messages.get("practiceOver")))
                        : Optional.empty());
    }

    private String note(ScoresheetText words) {
        if (play.sandbox().history().start().over()) {
            return messages.get("practiceNothingToPlay");
        }
        if (play.placesTiles().get()) {
            return messages.get(play.sandbox().awaitsTile() ? "placeTileHow" : "placeTileMove");
        }
        return words.note();
    }

    private Readout.Headline best(Advice advice) {
        return new Readout.Headline(advice.moves().stream()
                .findFirst()
                .map(move -> Figures.joined(
                        messages.get(
                                move.outlook() instanceof Outlook.Unsure ? "practiceGuess" : "practiceBest",
                                messages.name(move.direction())),
                        new AdviceText(messages).figure(move.outlook())))
                .orElse(""));
    }
}
