package dev.tilework.ui.game.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Origin;
import dev.tilework.settings.Setting;
import dev.tilework.settings.Toggle;
import dev.tilework.storage.Store;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.game.session.Result;
import dev.tilework.ui.kit.sound.Cue;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.junit.jupiter.api.Test;

class MomentsTest extends WithoutWindow {
    private PlayModels models;

    @Test
    void aTileIsCelebratedOnlyTheFirstTimeEver() {
        store.set(Setting.LARGEST_TILE, 32L);
        play(dealt("32 32 0 0/0 0 0 0/0 0 0 0/0 0 0 0"));
        models.play().move(Direction.RIGHT);
        assertThat(latest()).contains(new Moment.FirstTile(new Tile(new Cell(0, 3), 64)));
        assertThat(sounds).containsExactly(new Cue.Merge(64), new Cue.FirstTile());

        play(dealt("32 32 0 0/0 0 0 0/0 0 0 0/0 0 0 0"));
        models.play().move(Direction.RIGHT);

        assertThat(latest()).isEmpty();
    }

    @Test
    void aPlayerFromAnEarlierReleaseIsNotToldThatAnOldTileIsNew() {
        open(dealt("512 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0"));
        store.games().keep(store.games().draft(dealt("512 0 0/0 0 0/0 0 0")));
        play(dealt("32 32 64 0/0 0 0 0/0 0 0 0/0 0 0 0"));

        for (int move = 0; move < 2; move++) {
            models.play().move(Direction.LEFT);
            assertThat(latest()).isEmpty();
            settle();
        }

        assertThat(store.settings().get(Setting.LARGEST_TILE)).isEqualTo(512);
    }

    @Test
    void aChosenPositionUsesUpNoFirstTime() {
        store.set(Setting.LARGEST_TILE, 32L);
        play(Games.from("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0"));

        models.play().move(Direction.LEFT);

        assertThat(latest()).contains(new Moment.Win(new Tile(new Cell(0, 0), 2048), false));
        assertThat(store.settings().get(Setting.LARGEST_TILE)).isEqualTo(32);
    }

    @Test
    void theBestTurnsGoldOnTheMoveThatPassesItAndNotOnATie() {
        GameRecord earlier = dealt("4 4 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
        open(earlier.then(Games.move(earlier, Direction.LEFT, 0)));
        play(dealt("4 4 8 0/0 0 0 0/0 0 0 0/0 0 0 0"));

        models.play().move(Direction.LEFT);
        assertThat(models.play().moments().newBest().getValue()).isFalse();
        models.play().move(Direction.LEFT);

        assertThat(models.play().moments().newBest().getValue()).isTrue();
        assertThat(models.texts().bestCaption().getValue()).isEqualTo("NEW BEST");
        assertThat(sounds).containsOnlyOnce(new Cue.NewBest());
    }

    @Test
    void afterTheBestsAreLostNothingIsANewBestUntilTheRealOneIsBack() throws IOException {
        GameRecord best = Games.played(1, 90);
        open(best);
        open(Games.played(2, 4));
        store.close();
        Files.delete(folder.root().resolve("records.properties"));
        store = Store.open(folder).orElseThrow();
        open();
        models = model(PlayModels.class);
        ObservableValue<String> shown = models.texts().best();
        List<String> captions = new ArrayList<>();
        models.texts().bestCaption().subscribe(caption -> captions.add(caption));
        assertThat(shown.getValue()).isNotEmpty();

        store.games().list();
        settle();
        assertThat(shown.getValue())
                .isEqualTo(shared.messages.number(best.game().score()));
        Stream.of(Direction.values()).forEach(models.play()::move);

        assertThat(record().game().score()).isPositive();
        assertThat(captions).containsOnly("BEST");
    }

    @Test
    void aMutedGameMakesNoSound() {
        store.set(Setting.SOUND, Toggle.OFF);
        play(dealt("4 4 0 0/0 0 0 0/0 0 0 0/0 0 0 0"));

        models.play().move(Direction.LEFT);

        assertThat(sounds).isEmpty();
    }

    @Test
    void aLossSaysWhereItRanksAndHowFarItIsFromTheBest() {
        List<GameRecord> games = LongStream.range(1, 4)
                .mapToObj(seed -> Games.played(seed, 999))
                .sorted(Comparator.comparingLong(game -> game.game().score()))
                .toList();
        open(games.get(0));
        open(games.get(2));
        play(games.get(1));

        ObservableValue<Result> result = models.ending().get().result();
        settle();

        assertThat(result.getValue().headline()).isEqualTo("No. 2 of your 3");
        assertThat(result.getValue().detail())
                .isEqualTo(shared.messages.number(games.get(2).game().score()
                                - games.get(1).game().score()) + " short of your best");
    }

    private static GameRecord dealt(String board) {
        return GameRecord.begin(Game.from(Rules.CLASSIC, Board.parse(board), 0, 1), Origin.Undated.FRESH, Games.NOON);
    }

    private void play(GameRecord game) {
        open(game);
        models = model(PlayModels.class);
    }

    private Optional<Moment> latest() {
        return models.play().moments().latest().getValue();
    }
}
