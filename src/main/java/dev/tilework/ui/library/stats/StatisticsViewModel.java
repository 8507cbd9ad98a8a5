package dev.tilework.ui.library.stats;

import dev.tilework.history.Kind;
import dev.tilework.history.Statistics;
import dev.tilework.history.Summary;
import dev.tilework.storage.GameShelf;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.kit.text.GameNames;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.PageModel;
import dev.tilework.ui.study.analysis.KeptReviews;
import dev.tilework.ui.study.analysis.ReviewNote;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The figures for the chosen kind of game. */
public final class StatisticsViewModel implements PageModel {
    private final GameShelf shelf;
    private final KeptReviews reviews;
    private final Worker disk;
    private final ObjectProperty<Map<String, ReviewNote>> notes = new SimpleObjectProperty<>(Map.of());
    private final ObservableValue<Trend> trend;
    private final Supplier<Kind> kindInPlay;
    private final Messages messages;
    private final List<Kind> kinds = new ArrayList<>();
    private final ObjectProperty<Kind> kind = new SimpleObjectProperty<>(Kind.Tiles.DEFAULT);
    private final BooleanProperty withAssisted = new SimpleBooleanProperty(true);
    private final ObjectProperty<List<Summary>> games = new SimpleObjectProperty<>(List.of());
    private final ObservableValue<Report> report;
    private final LatestRequest listing = new LatestRequest();

    public StatisticsViewModel(
            GameShelf shelf,
            KeptReviews reviews,
            Worker disk,
            Supplier<Kind> kindInPlay,
            Timekeeper time,
            Messages messages) {
        this.shelf = shelf;
        this.reviews = reviews;
        this.disk = disk;
        trend = messages.bind(
                () -> Trend.of(figures(kind.get()).games(), notes.get(), messages), kind, withAssisted, games, notes);
        this.kindInPlay = kindInPlay;
        this.messages = messages;
        report = messages.bind(
                () -> Report.of(figures(kind.get()), time.now().getZone(), messages), kind, withAssisted, games);
    }

    List<Kind> kinds() {
        return Collections.unmodifiableList(kinds);
    }

    ObservableValue<Kind> kind() {
        return kind;
    }

    ObservableValue<Report> report() {
        return report;
    }

    ObservableValue<Trend> trend() {
        return trend;
    }

    String nameOf(Kind named) {
        return new GameNames(messages).fullName(named);
    }

    void choose(Kind chosen) {
        kind.set(chosen);
    }

    void includeAssisted(boolean included) {
        withAssisted.set(included);
    }

    @Override
    public void shown() {
        kind.set(kindInPlay.get());
        disk.run(listing.next(), () -> shelf.list().games(), this::take);
    }

    /** Turns to the kind last played that has games, if the one in play has none. */
    private void take(List<Summary> listed) {
        games.set(listed);
        disk.run(listing.next(), () -> reviews.notesOn(listed), notes::set);
        List<Kind> withGames = listed.stream()
                .map(Summary::kind)
                .distinct()
                .filter(other -> !figures(other).games().isEmpty())
                .toList();
        kinds.clear();
        Stream.concat(Stream.of(kind.get()), withGames.stream())
                .distinct()
                .sorted(Comparator.comparing(Kind::key))
                .forEach(kinds::add);
        if (!withGames.isEmpty() && !withGames.contains(kind.get())) {
            kind.set(withGames.get(0));
        }
    }

    private Statistics figures(Kind of) {
        return Statistics.of(of, games.get(), withAssisted.get());
    }
}
