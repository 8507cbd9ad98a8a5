package dev.tilework.ui.study.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.coach.Coach;
import dev.tilework.coach.advice.Budget;
import dev.tilework.grid.Direction;
import dev.tilework.history.Entry;
import dev.tilework.history.GameRecord;
import dev.tilework.learn.Puzzles;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Move;
import dev.tilework.ui.WithoutWindow;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnalystTest extends WithoutWindow {
    private Analyst analyst;

    @Test
    void aReviewIsKeptAndOpensAgainWithoutTheCoach() {
        Findings first = review(Games.played(1, 999));
        open();
        watchWithANewAnalyst();
        List<Analysis> steps = new ArrayList<>();
        analyst.analysis().subscribe((before, step) -> steps.add(step));

        settle();

        assertThat(steps).as("no progress is reported").singleElement().isInstanceOf(Analysis.Done.class);
        assertThat(analyst.analysis().get().result().orElseThrow().turningPoints())
                .extracting(TurningPoint::move)
                .isNotEmpty()
                .isEqualTo(
                        first.turningPoints().stream().map(TurningPoint::move).toList());
    }

    @Test
    void aKeptReviewIsNotUsedForOtherMovesOfTheSameNumber() {
        review(Games.played(Games.from("2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2"), 1));
        Direction before = record().history().moveAt(0).direction();
        shared.game.undo();
        shared.game.move(before.opposite(), 0);

        analyst.start(shared.game.journal().get());
        settle();

        assertThat(analyst.analysis()
                        .get()
                        .result()
                        .orElseThrow()
                        .review()
                        .verdict(0)
                        .played())
                .isEqualTo(before.opposite());
    }

    @Test
    void laterReviewsAreComparedWithEarlierOnesWhichTheListsShow() {
        double first = review(Games.played(1, 999)).accuracy().orElseThrow();

        assertThat(review(Games.played(2, 999)).recent()).containsExactly(first);
        assertThat(notes().values()).extracting(ReviewNote::accuracy).hasSize(2).contains(first);
    }

    @Test
    void aDeletedGameIsNotAmongTheRecentOnes() throws Refusal {
        review(Games.played(1, 999));
        store.games().delete(shared.game.journal().get().id());

        assertThat(review(Games.played(2, 999)).recent()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "118 1204 61.5 leaves-corner:-3",
                "118 1204 61.5 leaves-corner:2147483647",
                "-1 1204 61.5",
                "118 -4 61.5"
            })
    void aNoteWithFiguresThatNoGameHasIsPassedOver(String figures) {
        assertThat(ReviewNote.parse("classic-4x4 1773489600000 " + figures)).isEmpty();
    }

    @Test
    void neitherTheCoachsMovesNorAnImportedGameCountAsThePlayers() {
        GameRecord played = Games.played(1, 999);
        GameRecord byCoach = Games.played(1, 0);
        for (Move move : Games.movesOf(played)) {
            byCoach = byCoach.then(new Entry.Moved(move, true));
        }

        assertThat(review(byCoach).turningPoints()).isEmpty();
        assertThat(review(played.imported()).turningPoints()).isNotEmpty();
        assertThat(notes()).isEmpty();
        assertThat(new Puzzles(store).due(time.today())).isEmpty();
    }

    @Test
    void aDamagedReviewOrNoteCostsOnlyAnotherReview() {
        double accuracy = review(Games.played(1, 999)).accuracy().orElseThrow();
        String id = shared.game.journal().get().id();
        byte[] kept = store.attachments().read(id, "review").orElseThrow();
        store.attachments().write(id, "review", Arrays.copyOf(kept, kept.length / 2));
        store.notebook("reviews").put(id, "classic-4x4 tomorrow");
        assertThat(notes()).isEmpty();

        watchWithANewAnalyst();
        settle();

        assertThat(notes().get(id).accuracy()).isEqualTo(accuracy);
    }

    @Test
    void aNoteInItsFirstFormatReadsWhole() {
        assertThat(ReviewNote.parse("classic-4x4 1773489600000 118 1204 61.5 leaves-corner:3"))
                .contains(new ReviewNote("classic-4x4", Games.NOON, 118, 1204, 61.5, Map.of("leaves-corner", 3)));
    }

    @Test
    void aLongGameIsCutIntoStagesAtItsBigTiles() {
        GameRecord game =
                Games.coached(Games.played(1, 0), 300, Coach.withoutCache().player(Budget.nodes(500)));

        List<GameStage> stages = review(game.then(Entry.Mark.ASSISTED)).stages();

        assertThat(stages).extracting(GameStage::tile).containsExactly(256L, 512L, 1024L);
        assertThat(game.history().seek(stages.get(1).end()).current().board().topTile())
                .isEqualTo(512);
        assertThat(game.history()
                        .seek(stages.get(1).end() - 1)
                        .current()
                        .board()
                        .topTile())
                .isEqualTo(256);
    }

    private Findings review(GameRecord game) {
        open(game);
        watchWithANewAnalyst();
        settle();
        return analyst.analysis().get().result().orElseThrow();
    }

    private void watchWithANewAnalyst() {
        analyst = new Analyst(
                new Examiner(shared.coach(), new KeptReviews(store), new Puzzles(store)::collect),
                shared.assistance,
                shared.longJobs,
                shared.navigator);
        analyst.start(shared.game.journal().get());
    }

    private Map<String, ReviewNote> notes() {
        return new KeptReviews(store).notesOn(store.games().list().games());
    }
}
