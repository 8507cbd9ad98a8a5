package dev.tilework.ui.study.practice;

import dev.tilework.learn.Challenge;
import dev.tilework.twenty48.Game;
import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.kit.answer.Tone;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.study.advice.AdviceText;
import java.util.List;
import javafx.beans.value.ObservableValue;

/** What the coach says on the practice board. */
record FreePlayText(FreePlay play, Messages messages) {
    ObservableValue<Answer> answer() {
        return messages.bind(
                this::read,
                play.sheet(),
                play.chances(),
                play.adviser().hint(),
                play.sandbox().board(),
                play.showsChances(),
                play.goals(),
                play.placesTiles());
    }

    private Answer read() {
        ScoresheetText sheet = new ScoresheetText(play.sheet().get(), messages);
        Answer opinion = play.showsChances().get() ? hint() : sheet.verdict();
        Game game = play.sandbox().game();
        if (play.sandbox().awaitsTile()) {
            return new Answer(messages.get("placeTile"), Tone.PLAIN, messages.get("placeTileHow"));
        }
        boolean setsTheAim = game.moves() == 0
                && play.sheet().get().challenge().filter(Challenge::isExact).isPresent();
        boolean explains = !opinion.words().isEmpty()
                && !setsTheAim
                && play.goals().get().marked().isEmpty()
                && play.sheet().get().end().isEmpty()
                && (game.moves() > 0 || !play.placesTiles().get());
        Answer noted = explains ? opinion : opinion.saying(note(sheet)).ringing(List.of());
        return play.sheet()
                .get()
                .end()
                .filter(end ->
                        end.moves() == game.moves() && !play.placesTiles().get())
                .map(end -> sheet.ended(noted, end.ending()))
                .orElseGet(() -> game.over() ? noted.headed(messages.get("practiceOver"), Tone.PLAIN) : noted);
    }

    /** The words stay while the next hint is found, so that they do not blink, but its arrows would be wrong. */
    private Answer hint() {
        int places = play.goals().get().isShown() ? 2 : 1;
        Answer answer = play.chances()
                .get()
                .map(new AdviceText(messages, places)::answer)
                .orElse(Answer.NONE);
        return play.adviser().hint().get().isPresent()
                ? answer
                : answer.marking(List.of()).ringing(List.of());
    }

    private String note(ScoresheetText sheet) {
        if (play.sandbox().history().start().over()) {
            return messages.get("practiceNothingToPlay");
        }
        if (play.placesTiles().get()) {
            return messages.get("placeTileMove");
        }
        Scoresheet standing = play.sheet().get();
        boolean estimated = standing.end().isEmpty()
                && standing.challenge().filter(Challenge::isExact).isEmpty();
        return play.goals()
                .get()
                .marked()
                .filter(goal -> estimated)
                .map(goal -> messages.get("aimUnsolved", goal.tile()))
                .orElseGet(sheet::note);
    }
}
