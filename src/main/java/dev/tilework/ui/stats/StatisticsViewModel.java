package dev.tilework.ui.stats;

import dev.tilework.record.Kind;
import dev.tilework.record.Statistics;
import dev.tilework.record.Summary;
import dev.tilework.settings.Setting;
import dev.tilework.ui.navigation.Page;
import dev.tilework.ui.session.GameSession;
import dev.tilework.ui.state.Services;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The figures for the chosen kind of game. */
public final class StatisticsViewModel {
    final Services services;
    final ObservableList<Kind> kinds = FXCollections.observableArrayList();
    final ObjectProperty<Kind> kind = new SimpleObjectProperty<>(Kind.Tiles.DEFAULT);
    final BooleanProperty withAssisted = new SimpleBooleanProperty(true);
    final ObjectProperty<Statistics> statistics =
            new SimpleObjectProperty<>(Statistics.of(Kind.Tiles.DEFAULT, List.of(), false));

    private final GameSession open;
    private List<Summary> games = List.of();

    public StatisticsViewModel(Services services, GameSession open) {
        this.services = services;
        this.open = open;
        kind.addListener((observable, before, chosen) -> compute());
        withAssisted.addListener((observable, before, chosen) -> compute());
    }

    void shown() {
        Kind snake = new Kind.Snake(services.preferences().get(Setting.SNAKE));
        Kind tiles = Kind.Tiles.of(open.game());
        offer(Stream.of(tiles, snake));
        kind.set(services.navigator().game() == Page.SNAKE ? snake : tiles);
        services.onDisk(() -> services.games().list().games(), listed -> {
            games = listed;
            offer(listed.stream()
                    .filter(game -> !game.imported())
                    .map(Summary::kind)
                    .distinct()
                    .sorted(Comparator.comparing(Kind::key)));
            compute();
        });
    }

    private void offer(Stream<Kind> more) {
        kinds.addAll(more.filter(candidate -> !kinds.contains(candidate)).toList());
    }

    private void compute() {
        statistics.set(Statistics.of(kind.get(), games, withAssisted.get()));
    }
}
