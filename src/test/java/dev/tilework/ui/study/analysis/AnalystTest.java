package dev.tilework.ui.study.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.coach.level.Level;
import dev.tilework.coach.review.Slip;
import dev.tilework.grid.Direction;
import dev.tilework.history.Entry;
import dev.tilework.history.GameRecord;
import dev.tilework.learn.Puzzles;
import dev.tilework.settings.Setting;
import dev.tilework.twenty48.Move;
import dev.tilework.ui.WithoutWindow;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class AnalystTest extends WithoutWindow {
    private final GameRecord played = Games.atLevel(5000, 1);

    @Test
    void aReviewIsKeptAndOpensAgainWithoutTheCoach() {
        Findings first = review(played);
        open();
        List<Analysis> steps = new ArrayList<>();
        shared.analyst().start(shared.game.journal().get());
        shared.analyst().analysis().subscribe((before, step) -> steps.add(step));
        settle();

        assertThat(steps).as("no progress is reported").singleElement().isInstanceOf(Analysis.Done.class);
        assertThat(findings().turningPoints())
                .extracting(Slip::move)
                .isNotEmpty()
                .isEqualTo(first.turningPoints().stream().map(Slip::move).toList());
    }

    @Test
    void aKeptReviewIsNotUsedForOtherMovesOfTheSameNumber() {
        review(Games.played(Games.from("2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2"), 1));
        Direction before = record().history().moveAt(0).direction();

        shared.game.undo();
        shared.game.move(before.opposite(), 0);

        assertThat(review().review().verdict(0).played()).isEqualTo(before.opposite());
    }

    @Test
    void aGameIsJudgedAtThePlayersLevelOrAtTheOneThatSettingsChooses() {
        assertThat(review(played).report().judgedAt())
                .isEqualTo(shared.playerLevel().own());

        shared.preferences.set(Setting.LEVEL, "20000");

        assertThat(review().report().judgedAt()).isEqualTo(new Level.Rated(20_000));
    }

    @Test
    void theCoachsMovesAreNotThePlayers() {
        GameRecord byCoach = Games.played(1, 0);
        for (Move move : Games.movesOf(played)) {
            byCoach = byCoach.then(new Entry.Moved(move, true));
        }

        assertThat(review(byCoach).turningPoints()).isEmpty();
        assertThat(shared.playerLevel().form().getValue().games()).isEmpty();
    }

    @Test
    void anImportedGameCountsOnlyWhileItIsMarkedAsThePlayers() {
        assertThat(review(played.imported()).turningPoints()).isNotEmpty();
        assertThat(shared.playerLevel().form().getValue().games()).isEmpty();
        assertThat(new Puzzles(store).unsolved()).isZero();

        claim(true);
        assertThat(shared.playerLevel().form().getValue().games()).hasSize(1);
        assertThat(new Puzzles(store).unsolved()).isPositive();

        claim(false);
        assertThat(shared.playerLevel().form().getValue().games()).isEmpty();
    }

    @Test
    void aDamagedReviewCostsOnlyAnotherReview() {
        Findings first = review(played);
        String id = shared.game.journal().get().id();
        byte[] kept = store.attachments().read(id, "review").orElseThrow();
        store.attachments().write(id, "review", Arrays.copyOf(kept, kept.length / 2));
        open();

        assertThat(review().levels()).isEqualTo(first.levels());
    }

    @Test
    void eachLargeTileIsMarkedAtTheMoveThatMadeIt() {
        assertThat(review(played).tilesMade()).isNotEmpty().allSatisfy((move, tile) -> {
            assertThat(played.history().seek(move).current().board().topTile()).isEqualTo(tile / 2);
            assertThat(played.history().seek(move + 1).current().board().topTile())
                    .isEqualTo(tile);
        });
    }

    private void claim(boolean mine) {
        shared.analyst().claim(shared.game.journal().get(), mine);
        settle();
    }

    private Findings review(GameRecord game) {
        open(game);
        return review();
    }

    private Findings review() {
        shared.analyst().start(shared.game.journal().get());
        settle();
        return findings();
    }

    private Findings findings() {
        return shared.analyst().analysis().get().result().orElseThrow();
    }
}
