package dev.tilework.ui.game.picker;

import dev.tilework.grid.Size;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.storage.GameShelf;
import dev.tilework.storage.Journal;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.game.session.BoardSession;
import dev.tilework.ui.game.session.GameStarter;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.PageModel;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** The choice of a preset, a size and perhaps a seed, and the game that is already in progress there. */
public final class NewGameViewModel implements PageModel {
    static final List<Rules> MAIN_PRESETS = List.of(Rules.CLASSIC, Rules.NORMAL, Rules.CASCADE);
    static final List<Size> COMMON_SIZES =
            Stream.of("3x3", "3x4", "4x4", "5x5", "6x6", "8x8").map(Size::parse).toList();

    private final GameStarter starter;
    private final BoardSession inPlay;
    private final GameShelf games;
    private final Worker disk;
    private final Messages messages;
    private final ObjectProperty<Kind.Tiles> kind = new SimpleObjectProperty<>(Kind.Tiles.DEFAULT);
    private final StringProperty seed = new SimpleStringProperty("");
    private final ObjectProperty<Optional<Journal<GameRecord>>> inProgress =
            new SimpleObjectProperty<>(Optional.empty());
    private final BooleanProperty allOptions = new SimpleBooleanProperty();
    private final LatestRequest lookUp = new LatestRequest();

    public NewGameViewModel(GameStarter starter, BoardSession inPlay, GameShelf games, Worker disk, Messages messages) {
        this.starter = starter;
        this.inPlay = inPlay;
        this.games = games;
        this.disk = disk;
        this.messages = messages;
    }

    ObservableValue<Rules> rules() {
        return kind.map(Kind.Tiles::rules);
    }

    ObservableValue<Size> size() {
        return kind.map(Kind.Tiles::size);
    }

    ObservableValue<Board> preview() {
        return kind.map(Preview::of);
    }

    ObservableValue<String> about() {
        return messages.bind(() -> about(kind.get().rules()), kind);
    }

    String about(Rules rules) {
        return messages.about(rules, rules.goal(kind.get().size()));
    }

    /** Returns whether every preset, every size and the seed are on show. */
    ObservableValue<Boolean> allOptions() {
        return allOptions;
    }

    ObservableValue<String> optionsButton() {
        return messages.bind(() -> messages.get(allOptions.get() ? "fewerOptions" : "moreOptions"), allOptions);
    }

    void toggleOptions() {
        seed.set("");
        allOptions.set(!allOptions.get());
    }

    ObservableValue<String> seed() {
        return seed;
    }

    ObservableValue<Boolean> seedIsWrong() {
        return seed.map(typed -> !typed.isBlank() && chosenSeed().isEmpty());
    }

    ObservableValue<String> seedNote() {
        return messages.bind(() -> messages.get(seedIsWrong().getValue() ? "seedWrong" : "seedNote"), seed);
    }

    ObservableValue<Boolean> canResume() {
        return inProgress.map(Optional::isPresent);
    }

    ObservableValue<String> resumeButton() {
        return messages.bind(
                () -> messages.get(
                        "continueAt",
                        messages.number(inProgress
                                .get()
                                .map(kept -> kept.record().game().score())
                                .orElse(0L))),
                inProgress);
    }

    void choose(Rules rules) {
        choose(new Kind.Tiles(rules, kind.get().size()));
    }

    void choose(Size size) {
        choose(new Kind.Tiles(kind.get().rules(), size));
    }

    private void choose(Kind.Tiles chosen) {
        kind.set(chosen);
        inProgress.set(Optional.empty());
        disk.run(
                lookUp.next(),
                () -> games.inProgress(chosen)
                        .filter(kept ->
                                !kept.record().game().over() && !kept.record().untouched()),
                inProgress::set);
    }

    void typeSeed(String text) {
        seed.set(text);
    }

    @Override
    public void shown() {
        seed.set("");
        Kind.Tiles current = Kind.Tiles.of(inPlay.game());
        allOptions.set(!MAIN_PRESETS.contains(current.rules()) || !COMMON_SIZES.contains(current.size()));
        choose(current);
    }

    void start() {
        if (!seedIsWrong().getValue()) {
            starter.startNew(kind.get(), chosenSeed());
        }
    }

    void resume() {
        inProgress.get().ifPresent(starter::play);
    }

    private OptionalLong chosenSeed() {
        try {
            return OptionalLong.of(Long.parseLong(
                    Normalizer.normalize(seed.get(), Normalizer.Form.NFKC).replaceAll("[\\s,]", "")));
        } catch (NumberFormatException e) {
            return OptionalLong.empty();
        }
    }
}
