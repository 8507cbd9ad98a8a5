package dev.tilework.ui.library;

import dev.tilework.format.Phrase;
import dev.tilework.record.GameRecord;
import dev.tilework.record.Summary;
import dev.tilework.storage.Journal;
import dev.tilework.ui.game.Launcher;
import dev.tilework.ui.navigation.Page;
import dev.tilework.ui.notices.Action;
import dev.tilework.ui.state.Services;
import dev.tilework.ui.text.Figures;
import dev.tilework.ui.text.Messages;
import dev.tilework.ui.transfer.Exporter;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The stored games, sorted and filtered, and what can be done with one. */
public final class LibraryViewModel {
    final Services services;
    final ObservableList<Summary> games = FXCollections.observableArrayList();
    final ObservableList<Filter> filters = FXCollections.observableArrayList(Filter.Showing.values());
    final ObjectProperty<Filter> filter = new SimpleObjectProperty<>(Filter.Showing.ALL);
    final ObjectProperty<Order> order = new SimpleObjectProperty<>(Order.NEWEST);
    final ObjectProperty<Optional<List<Summary>>> all = new SimpleObjectProperty<>(Optional.empty());
    final ObservableList<String> deleted = FXCollections.observableArrayList();

    private final Launcher launcher;

    /** Games that were deleted, which a listing begun earlier would still show. */
    private final Set<String> leaving = new HashSet<>();

    private Optional<String> returnTo = Optional.empty();

    public LibraryViewModel(Services services, Launcher launcher) {
        this.services = services;
        this.launcher = launcher;
        filter.addListener((observable, before, chosen) -> rearrange());
        order.addListener((observable, before, chosen) -> rearrange());
        services.navigator()
                .page()
                .subscribe((before, page) ->
                        returnTo = returnTo.filter(id -> page == Page.LIBRARY || page == Page.REVIEW));
    }

    /** Starts reading the list, which can go on while the view is being built. */
    public void refresh() {
        services.onDisk(services.games()::list, listing -> {
            List<Summary> played = listing.games().stream()
                    .filter(game -> (game.moves() > 0 || game.assisted()) && !leaving.contains(game.id()))
                    .toList();
            played.stream()
                    .map(Summary::kind)
                    .distinct()
                    .<Filter>map(Filter.OfKind::new)
                    .filter(kind -> !filters.contains(kind))
                    .toList()
                    .forEach(filters::add);
            all.set(Optional.of(played));
            arrange();
            reportProblems(listing.problems());
        });
    }

    /** Returns the game to select in a list that has changed: the one just watched or brought back, or else the first. */
    Optional<Summary> gameToSelect() {
        return games.stream()
                .filter(game -> returnTo.equals(Optional.of(game.id())))
                .findFirst()
                .or(() -> games.stream().findFirst());
    }

    void resume(Summary game) {
        withJournal(game, launcher::playInstead);
    }

    void watch(Summary game) {
        returnTo = Optional.of(game.id());
        withJournal(game, journal -> journal.as(GameRecord.class).ifPresent(launcher::watch));
    }

    /** Does what a double click should: watches a finished game of 2048, and resumes an unfinished game. */
    void open(Summary game) {
        if (game.finished()) {
            watch(game);
        } else {
            resume(game);
        }
    }

    void export(Summary game) {
        withJournal(game, journal -> journal.as(GameRecord.class).ifPresent(new Exporter(services)::offerFormats));
    }

    void delete(Summary game) {
        // It leaves the list at once, so that a second press deletes the next game and not this one again.
        all.set(all.get()
                .map(listed -> listed.stream()
                        .filter(other -> !other.id().equals(game.id()))
                        .toList()));
        games.remove(game);
        leaving.add(game.id());
        launcher.forget(game.id());
        services.workers()
                .run(
                        services.workers().disk(),
                        () -> {
                            services.games().delete(game.id());
                            return game;
                        },
                        this::offerUndelete,
                        refusal -> {
                            services.notices().refused(refusal);
                            leaving.remove(game.id());
                            refresh();
                        });
    }

    void undelete() {
        if (!deleted.isEmpty()) {
            String id = deleted.remove(deleted.size() - 1);
            services.notices().remark().set(Optional.empty());
            leaving.remove(id);
            returnTo = Optional.of(id);
            services.onDisk(() -> services.games().restore(id), restored -> {
                restored.ifPresent(launcher::recall);
                refresh();
            });
        }
    }

    private void reportProblems(List<Phrase> problems) {
        if (problems.isEmpty()) {
            return;
        }
        Messages messages = services.messages();
        String firstFew = problems.stream().limit(3).map(messages::cause).collect(Collectors.joining("\n\n"));
        Runnable showDetails = () -> services.notices().ask(messages.get("library"), firstFew);
        Action details = new Action(messages.get("details"), showDetails);
        services.notices().offer(messages.count("unreadableGames", problems.size()), details);
    }

    private void offerUndelete(Summary game) {
        deleted.add(game.id());
        Messages messages = services.messages();
        String text =
                messages.get("gameDeleted", messages.title(game.kind(), game.origin()), Figures.grouped(game.score()));
        services.notices().offer(text, new Action(messages.get("undo"), this::undelete));
    }

    private void withJournal(Summary game, Consumer<Journal<?>> action) {
        services.onDisk(
                () -> services.games().open(game.id()), journal -> journal.ifPresentOrElse(action, this::refresh));
    }

    private void rearrange() {
        returnTo = Optional.empty();
        arrange();
    }

    private void arrange() {
        games.setAll(all.get().orElse(List.of()).stream()
                .filter(filter.get()::admits)
                .sorted(order.get().comparator())
                .toList());
    }
}
