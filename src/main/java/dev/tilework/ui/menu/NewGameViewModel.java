package dev.tilework.ui.menu;

import dev.tilework.grid.Size;
import dev.tilework.record.GameRecord;
import dev.tilework.record.Kind;
import dev.tilework.storage.Journal;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.game.Launcher;
import dev.tilework.ui.state.Services;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The choice of a preset, a size and perhaps a seed, and the game that is already in progress there. */
public final class NewGameViewModel {
    static final List<Size> COMMON_SIZES = Stream.of("4x4", "3x3", "5x5", "6x6", "8x8", "3x4", "2x4")
            .map(Size::parse)
            .toList();

    final Services services;
    final ObjectProperty<Rules> rules = new SimpleObjectProperty<>(Rules.CLASSIC);
    final ObjectProperty<Size> size = new SimpleObjectProperty<>(Kind.Tiles.DEFAULT.size());
    final StringProperty seed = new SimpleStringProperty("");
    final BooleanBinding seedIsWrong = Bindings.createBooleanBinding(
            () -> !seed.get().isBlank() && chosenSeed().isEmpty(), seed);
    final ObjectProperty<Optional<Journal<GameRecord>>> inProgress = new SimpleObjectProperty<>(Optional.empty());

    private final Launcher launcher;

    public NewGameViewModel(Services services, Launcher launcher) {
        this.services = services;
        this.launcher = launcher;
        rules.addListener((observable, before, chosen) -> lookForGame());
        size.addListener((observable, before, chosen) -> lookForGame());
    }

    void shown() {
        Game game = launcher.openGame().game();
        rules.set(game.rules());
        size.set(game.board().size());
        seed.set("");
        lookForGame();
    }

    void start() {
        if (!seedIsWrong.get()) {
            launcher.startNew(kind(), chosenSeed());
        }
    }

    void resume() {
        inProgress.get().ifPresent(launcher::play);
    }

    private Kind.Tiles kind() {
        return new Kind.Tiles(rules.get(), size.get());
    }

    private OptionalLong chosenSeed() {
        try {
            return OptionalLong.of(Long.parseLong(
                    Normalizer.normalize(seed.get(), Normalizer.Form.NFKC).replaceAll("[\\s,]", "")));
        } catch (NumberFormatException e) {
            return OptionalLong.empty();
        }
    }

    private void lookForGame() {
        Kind.Tiles asked = kind();
        inProgress.set(Optional.empty());
        services.onDisk(() -> services.games().inProgress(asked), found -> {
            if (asked.equals(kind())) {
                inProgress.set(found.filter(journal ->
                        !journal.record().game().over() && !journal.record().untouched()));
            }
        });
    }
}
