package dev.tilework.ui.library.stats;

import dev.tilework.coach.level.Level;
import dev.tilework.coach.review.Habit;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.history.Statistics;
import dev.tilework.history.Summary;
import dev.tilework.job.Progress;
import dev.tilework.storage.GameShelf;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.kit.text.GameNames;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.PageModel;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.study.analysis.Examiner;
import dev.tilework.ui.study.form.Authorship;
import dev.tilework.ui.study.form.Form;
import dev.tilework.ui.study.form.PlayerLevel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
    private final Authorship authorship;
    private final PlayerLevel player;
    private final Examiner examiner;
    private final Worker longJobs;
    private final Navigator navigator;
    private final Worker disk;
    private final LatestRequest measuring = new LatestRequest();
    private final Supplier<Kind> kindInPlay;
    private final Messages messages;
    private final List<Kind> kinds = new ArrayList<>();
    private final ObjectProperty<Kind> kind = new SimpleObjectProperty<>(Kind.Tiles.DEFAULT);
    private final BooleanProperty withAssisted = new SimpleBooleanProperty(true);
    private final ObjectProperty<List<Summary>> games = new SimpleObjectProperty<>(List.of());
    private final ObservableValue<Report> report;
    private final LatestRequest listing = new LatestRequest();
    private final Set<String> tried = new HashSet<>();
    private LatestRequest.Ticket visit = () -> false;

    public StatisticsViewModel(
            GameShelf shelf,
            Authorship authorship,
            PlayerLevel player,
            Examiner examiner,
            Worker disk,
            Worker longJobs,
            Navigator navigator,
            Supplier<Kind> kindInPlay,
            Messages messages) {
        this.shelf = shelf;
        this.authorship = authorship;
        this.player = player;
        this.examiner = examiner;
        this.longJobs = longJobs;
        this.navigator = navigator;
        this.disk = disk;
        player.form().subscribe((before, form) -> measureHabits());
        this.kindInPlay = kindInPlay;
        this.messages = messages;
        report = messages.bind(() -> Report.of(figures(kind.get()), messages), kind, withAssisted, games);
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

    /** Levels are those of classic 4x4, and other kinds have none. */
    ObservableValue<Optional<Form>> form() {
        return messages.bind(
                () -> Optional.of(player.form().getValue())
                        .filter(form -> kind.get().equals(Kind.Tiles.DEFAULT)
                                && !form.games().isEmpty()),
                kind,
                player.form());
    }

    void train(Habit habit) {
        navigator.open(new Route.Training(habit));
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
        disk.run(listing.next(), () -> authorship.withClaims(shelf.list().games()), this::take);
        visit = measuring.next();
        player.refresh();
        measureHabits();
    }

    @Override
    public void hidden() {
        measuring.cancel();
    }

    /** Reviews one of the latest games that lacks its habits. The form that follows brings on the next. */
    private void measureHabits() {
        Optional<Level> chosen = player.chosen();
        Level.Rated own = player.own();
        LatestRequest.Ticket ticket = visit;
        player.form().getValue().latest().stream()
                .filter(played -> played.note().habits().measures().isEmpty())
                .map(played -> played.game().id())
                .filter(id -> !tried.contains(id) && ticket.stands())
                .findFirst()
                .ifPresent(id -> {
                    tried.add(id);
                    longJobs.run(
                            () -> shelf.open(id)
                                    .flatMap(journal -> journal.as(GameRecord.class))
                                    .flatMap(journal ->
                                            examiner.examine(id, journal.record(), chosen, own, Progress.UNWATCHED)),
                            found -> player.refresh());
                });
    }

    /** Turns to the kind last played that has a score, if the one in play has none. */
    private void take(List<Summary> listed) {
        games.set(listed);

        List<Kind> withGames = listed.stream()
                .map(Summary::kind)
                .distinct()
                .filter(other -> figures(other).bestScore() > 0)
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
