package dev.tilework.ui.study.form;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.coach.level.Corner;
import dev.tilework.coach.level.Home;
import dev.tilework.coach.level.Level;
import dev.tilework.coach.review.Habit;
import dev.tilework.coach.review.Habits;
import dev.tilework.history.GameRecord;
import dev.tilework.problem.Refusal;
import dev.tilework.storage.Journal;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.WithoutWindow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerLevelTest extends WithoutWindow {
    @Test
    void aNewcomerStartsAtThreeThousandAndTheStartWorksNothingOut() {
        open();

        settle();
        assertThat(shared.playerLevel().form().getValue().known()).isFalse();

        assertThat(whenKnown()).isEqualTo(new Level.Rated(3000));
    }

    @Test
    void anExistingLibraryGivesALevelBeforeTheFirstHintAndItIsRemembered() {
        LongStream.rangeClosed(1, 3).forEach(seed -> keep(Games.atLevel(15_000, seed)));
        open();

        Level.Rated level = (Level.Rated) whenKnown();
        assertThat(level.score()).isBetween(8000, 28_000);

        open();
        List<Level> heard = new ArrayList<>();
        shared.playerLevel().whenKnown(() -> heard.add(shared.playerLevel().level()));
        assertThat(heard).as("at once").containsExactly(level);
    }

    @Test
    void onlyTheLastTenClassicGamesCountAndNoneThatWasDeleted() throws Refusal {
        String strong = keep(Games.atLevel(15_000, 1));
        keep(Games.played(Games.fresh(Rules.MEADOW, Games.FOUR, 1), 999));
        LongStream.rangeClosed(2, 11).forEach(seed -> keep(Games.atLevel(1500, seed)));
        open();

        Form form = read();
        assertThat(form.games()).hasSize(11);
        assertThat(form.level().score()).isLessThan(2500);
        assertThat(form.levelBefore(10).score()).isGreaterThan(6000);

        store.games().delete(strong);
        assertThat(read().games()).hasSize(10);
    }

    @Test
    void hintedMovesAreNoEvidence() {
        GameRecord game = Games.atLevel(1500, 1);
        String id = keep(game);
        IntStream.range(0, game.game().moves()).forEach(move -> new Authorship(store).helped(id, move));
        open();

        assertThat(read().games()).isEmpty();
    }

    @Test
    void aNoteInItsFirstFormatReadsWhole() {
        assertThat(GameNote.parse("447 6608 7400 BOTTOM_LEFT:row KEEP_CORNER:400:352:3:0.6100"))
                .contains(new GameNote(
                        447,
                        6608,
                        Optional.of(new Level.Rated(7400)),
                        Optional.of(new Home(Corner.BOTTOM_LEFT, false)),
                        new Habits(Map.of(Habit.KEEP_CORNER, new Habits.Measure(400, 352, 3, 0.61)))));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "447 6608",
                "447 6608 7 -",
                "447 6608 - MIDDLE:row",
                "447 6608 - - KEEP_CORNER:0:0:0:0",
                "447 6608 - - KEEP_CORNER:4:5:0:0",
                "447 6608 - - KEEP_CORNER:4:3:-1:0",
                "447 6608 - - KEEP_CORNER:4:3:1:NaN"
            })
    void aNoteThatNoGameCouldGiveIsPassedOver(String text) {
        assertThat(GameNote.parse(text)).isEmpty();
    }

    private String keep(GameRecord game) {
        Journal<GameRecord> journal = store.games().draft(game);
        store.games().keep(journal);
        return journal.id();
    }

    private Form read() {
        shared.playerLevel().refresh();
        settle();
        return shared.playerLevel().form().getValue();
    }

    private Level whenKnown() {
        List<Level> heard = new ArrayList<>();
        shared.playerLevel().whenKnown(() -> heard.add(shared.playerLevel().level()));
        settle();
        return heard.get(0);
    }
}
