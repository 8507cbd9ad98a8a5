package dev.tilework.ui.library.games;

import dev.tilework.history.Origin;
import dev.tilework.history.Summary;
import dev.tilework.problem.Problem;
import dev.tilework.storage.GameShelf;
import dev.tilework.storage.Listing;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.kit.text.GameNames;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.PageModel;
import dev.tilework.ui.shell.notices.Action;
import dev.tilework.ui.shell.notices.Notices;
import dev.tilework.ui.study.form.GameNote;
import dev.tilework.ui.study.form.GameNotes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The stored games, sorted and filtered, and the one that is selected. */
public final class LibraryViewModel implements PageModel {
    private static final int PROBLEMS_SHOWN = 3;

    private final GameShelf shelf;
    private final GameNotes reviews;
    private final Worker disk;
    private final GameActions actions;
    private final Notices notices;
    private final Messages messages;
    private final Timekeeper time;

    private final ObjectProperty<Filter> filter = new SimpleObjectProperty<>(Filter.Showing.ALL);
    private final ObjectProperty<Order> order = new SimpleObjectProperty<>(Order.NEWEST);
    private final ObjectProperty<Optional<Summary>> selected = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<List<Summary>>> all = new SimpleObjectProperty<>(Optional.empty());
    private final ObservableList<Summary> games = FXCollections.observableArrayList();
    private final ObservableList<Summary> shownGames = FXCollections.unmodifiableObservableList(games);
    private final List<Filter> filters = new ArrayList<>(List.of(Filter.Showing.values()));
    private final ObservableList<String> deleted = FXCollections.observableArrayList();
    private final ObjectProperty<Map<String, GameNote>> notes = new SimpleObjectProperty<>(Map.of());
    private final LatestRequest listing = new LatestRequest();

    /** The game to select in the next listing: the one just watched or brought back. */
    private Optional<String> returnTo = Optional.empty();

    /** What the buttons can do with the selected game. */
    record Buttons(boolean any, boolean watch, boolean review, boolean resume) {}

    public LibraryViewModel(
            GameShelf shelf,
            GameNotes reviews,
            Worker disk,
            GameActions actions,
            Notices notices,
            Messages messages,
            Timekeeper time) {
        this.shelf = shelf;
        this.reviews = reviews;
        this.disk = disk;
        this.actions = actions;
        this.notices = notices;
        this.messages = messages;
        this.time = time;
        filter.subscribe((before, chosen) -> arrange(Optional.empty()));
        order.subscribe((before, chosen) -> arrange(Optional.empty()));
    }

    ObservableList<Summary> games() {
        return shownGames;
    }

    List<Filter> filters() {
        return Collections.unmodifiableList(filters);
    }

    ObservableValue<Filter> filter() {
        return filter;
    }

    ObservableValue<Order> order() {
        return order;
    }

    ObservableValue<Optional<Summary>> selected() {
        return selected;
    }

    ObservableValue<Buttons> buttons() {
        return selected.map(
                chosen -> chosen.map(LibraryViewModel::buttonsFor).orElse(new Buttons(false, false, false, false)));
    }

    ObservableValue<Map<String, GameNote>> notes() {
        return notes;
    }

    ObservableValue<Boolean> canUndelete() {
        return Bindings.isNotEmpty(deleted);
    }

    ObservableValue<String> count() {
        return messages.bind(() -> games.isEmpty() ? "" : messages.count("games", games.size()), games);
    }

    ObservableValue<String> placeholder() {
        return messages.bind(
                () -> messages.get(all.get()
                        .map(listed -> listed.isEmpty() ? "libraryEmpty" : "noneMatch")
                        .orElse("loading")),
                all);
    }

    String nameOf(Filter shown) {
        return shown instanceof Filter.OfKind only
                ? new GameNames(messages).fullName(only.kind())
                : messages.name((Filter.Showing) shown);
    }

    GameRow rowOf(Summary game) {
        return GameRow.of(game, Optional.ofNullable(notes.get().get(game.id())), time.now(), messages);
    }

    void show(Filter shown) {
        filter.set(shown);
    }

    void sort(Order by) {
        order.set(by);
    }

    void select(Summary game) {
        selected.set(Optional.of(game));
    }

    @Override
    public void shown() {
        refresh();
    }

    private void refresh() {
        disk.run(
                listing.next(),
                shelf::list,
                this::take,
                () -> all.set(Optional.of(all.get().orElse(List.of()))));
    }

    void resume() {
        selected.get().ifPresent(game -> actions.resume(game, this::refresh));
    }

    void watch() {
        returnTo = selected.get().map(Summary::id);
        selected.get().ifPresent(game -> actions.watch(game, this::refresh));
    }

    void review() {
        returnTo = selected.get().map(Summary::id);
        selected.get().ifPresent(game -> actions.review(game, this::refresh));
    }

    /** Does what a double click should: watches a finished game, and resumes an unfinished one. */
    void open() {
        Buttons can = buttons().getValue();
        if (can.resume()) {
            resume();
        } else if (can.review()) {
            review();
        } else {
            watch();
        }
    }

    void export() {
        selected.get().ifPresent(game -> actions.export(game, this::refresh));
    }

    /** The game leaves the list at once, so that a second press deletes the next game and not this one again. */
    void delete() {
        selected.get().ifPresent(game -> {
            listing.cancel();
            int place = games.indexOf(game);
            all.set(all.get()
                    .map(listed -> listed.stream()
                            .filter(other -> !other.id().equals(game.id()))
                            .toList()));
            games.remove(game);
            selected.set(
                    games.isEmpty() ? Optional.empty() : Optional.of(games.get(Math.min(place, games.size() - 1))));
            actions.delete(game, () -> offerUndelete(game), () -> refreshOn(game.id()));
        });
    }

    void undelete() {
        if (!deleted.isEmpty()) {
            String id = deleted.remove(deleted.size() - 1);
            notices.dismissRemark();
            actions.restore(id, () -> refreshOn(id));
        }
    }

    private static Buttons buttonsFor(Summary game) {
        boolean tiles = game instanceof Summary.Tiles;
        return new Buttons(true, game.moves() > 0, tiles && game.moves() > 0, !game.finished());
    }

    private void refreshOn(String id) {
        returnTo = Optional.of(id);
        refresh();
    }

    private static boolean isWorthListing(Summary game) {
        return game instanceof Summary.Tiles tiles
                ? game.moves() > 0 || (tiles.assisted() && !(tiles.origin() instanceof Origin.Daily))
                : game.score() > 0;
    }

    private void take(Listing listed) {
        List<Summary> played =
                listed.games().stream().filter(LibraryViewModel::isWorthListing).toList();
        played.stream()
                .map(Summary::kind)
                .distinct()
                .<Filter>map(Filter.OfKind::new)
                .filter(kind -> !filters.contains(kind))
                .forEach(filters::add);
        all.set(Optional.of(played));
        arrange(returnTo);
        returnTo = Optional.empty();
        reportProblems(listed.problems());
        disk.run(listing.next(), () -> reviews.on(played), notes::set);
    }

    private void arrange(Optional<String> toSelect) {
        games.setAll(all.get().orElse(List.of()).stream()
                .filter(filter.get()::admits)
                .sorted(order.get().comparator())
                .toList());
        selected.set(games.stream()
                .filter(game -> toSelect.equals(Optional.of(game.id())))
                .findFirst()
                .or(() -> games.stream().findFirst()));
    }

    private void reportProblems(List<Problem> problems) {
        if (!problems.isEmpty()) {
            String firstFew = problems.stream()
                    .limit(PROBLEMS_SHOWN)
                    .map(messages::problem)
                    .collect(Collectors.joining("\n\n"));
            notices.offer(
                    messages.count("unreadableGames", problems.size()),
                    new Action(messages.get("details"), () -> notices.ask(messages.get("library"), firstFew)));
        }
    }

    private void offerUndelete(Summary game) {
        deleted.add(game.id());
        GameRow row = rowOf(game);
        notices.offer(
                messages.get("gameDeleted", row.title(), row.score()),
                new Action(messages.get("undo"), this::undelete));
    }
}
