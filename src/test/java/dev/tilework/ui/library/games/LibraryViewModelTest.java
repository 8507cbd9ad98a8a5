package dev.tilework.ui.library.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.grid.Direction;
import dev.tilework.history.Entry;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.history.SnakeRecord;
import dev.tilework.history.Summary;
import dev.tilework.snake.SnakeGame;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.storage.Journal;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import java.io.IOException;
import java.nio.file.Files;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.Comparator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LibraryViewModelTest extends WithoutWindow {
    private LibraryViewModel model;

    @Test
    void keepsItsPlaceAfterAReplayAndAfterADeleteIsUndone() {
        store.games().keep(store.games().draft(Games.played(2, 20)));
        list(Games.played(1, 10));
        Summary second = model.games().get(1);

        model.select(second);
        model.watch();
        settle();
        refresh();
        assertThat(model.selected().getValue()).contains(second);
        refresh();
        assertThat(model.selected().getValue()).contains(model.games().get(0));

        model.select(second);
        model.delete();
        takeTheOffer();
        assertThat(model.selected().getValue()).contains(second);
    }

    @Test
    void aListingThatBeganBeforeADeleteDoesNotBringTheGameBack() {
        list(Games.played(1, 10));
        leaveAndReturn();
        disk.work();

        model.delete();
        settle();

        assertThat(model.games()).isEmpty();
        assertThat(record().game().moves()).isZero();
    }

    @Test
    void aDeleteThatIsRefusedLeavesTheGameListedAndOnTheBoard() throws IOException {
        Files.writeString(folder.root().resolve("deleted"), "a file where the folder should be");
        list(Games.played(1, 10));

        model.delete();
        settle();

        assertThat(question()).contains("cannot be moved");
        assertThat(model.games()).hasSize(1);
        assertThat(record().game().moves()).isEqualTo(10);
    }

    @Test
    void sortsAndFilters() {
        open(Games.played(1, 999));
        open(Games.played(Games.fresh(Rules.EVEN, Games.FOUR, 1), 20).then(Entry.Mark.UNDO));
        list(Games.played(1, 5));

        model.sort(Order.SCORE);
        assertThat(model.games()).extracting(Summary::score).hasSize(3).isSortedAccordingTo(Comparator.reverseOrder());
        model.show(Filter.Showing.IN_PROGRESS);
        assertThat(model.games()).extracting(Summary::moves).containsExactly(19, 5);
        model.show(new Filter.OfKind(new Kind.Tiles(Rules.EVEN, Games.FOUR)));
        assertThat(model.games()).extracting(Summary::moves).containsExactly(19);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2026-03-14T00:05Z|Today, 00:05",
                "2026-03-13T23:59Z|Yesterday, 23:59",
                "2026-03-12T12:00Z|12 March",
                "2025-03-14T12:00Z|14 March 2025"
            })
    void datesAreWrittenAsOneWouldSayThem(ZonedDateTime started, String said) {
        open();

        assertThat(GameRow.when(started, LocalDate.of(2026, 3, 14), shared.messages))
                .isEqualTo(said);
    }

    @Test
    void leavesOutAGameOfSnakeThatScoredNothing() {
        SnakeRecord crash = SnakeRecord.begin(SnakeGame.start(SnakeOptions.BRISK, 1), Games.NOON);
        while (!crash.game().over()) {
            crash = crash.then(Direction.UP);
        }
        store.games().keep(store.games().draft(crash));
        store.games().keep(store.games().draft(Games.snake(SnakeOptions.BRISK, 1)));

        list(Games.played(1, 10));

        assertThat(crash.game().score()).isZero();
        assertThat(model.games()).hasSize(2).allMatch(game -> game.score() > 0);
    }

    private void list(GameRecord onTheBoard) {
        open(onTheBoard);
        model = go(Page.LIBRARY, LibraryViewModel.class);
        refresh();
    }

    private void refresh() {
        if (page() instanceof Route.Replay) {
            shared.navigator.back();
        } else {
            leaveAndReturn();
        }
        settle();
    }

    @Test
    void deletingTheDailyGameBringsBackTheGameThatItTookTheBoardFrom() {
        open(Games.played(1, 10));
        String classic = shared.game.journal().get().id();
        shared.starter.daily();
        settle();
        shared.game.move(Games.anyMove(record().game()), 0);
        model = go(Page.LIBRARY, LibraryViewModel.class);
        settle();

        model.show(Filter.Showing.DAILY);
        model.delete();
        settle();
        shared.navigator.back();

        assertThat(shared.game.journal().get().id()).isEqualTo(classic);
        assertThat(store.games().inProgress(Kind.Tiles.DEFAULT).map(Journal::id))
                .contains(classic);
    }
}
