package dev.tilework.ui.study.practice;

import dev.tilework.learn.SavedPositions;
import dev.tilework.learn.Setup;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.PageModel;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.shell.notices.Action;
import dev.tilework.ui.shell.notices.Notices;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Saves the practice board's position under a name, and lists those that were saved. */
public final class PositionsViewModel implements PageModel.Of<Route.Positions> {
    private final SavedPositions positions;
    private final Navigator navigator;
    private final Worker disk;
    private final Notices notices;
    private final Messages messages;
    private final ReadOnlyObjectWrapper<Setup> current = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<Optional<List<SavedPositions.Saved>>> saved =
            new ReadOnlyObjectWrapper<>(Optional.empty());

    public PositionsViewModel(
            SavedPositions positions, Navigator navigator, Worker disk, Notices notices, Messages messages) {
        this.positions = positions;
        this.navigator = navigator;
        this.disk = disk;
        this.notices = notices;
        this.messages = messages;
    }

    /** Returns the position that saving would save. */
    ReadOnlyObjectProperty<Setup> current() {
        return current.getReadOnlyProperty();
    }

    /** Returns the saved positions, once they are read. */
    ReadOnlyObjectProperty<Optional<List<SavedPositions.Saved>>> saved() {
        return saved.getReadOnlyProperty();
    }

    @Override
    public void opened(Route.Positions route) {
        current.set(route.current());
        disk.run(positions::all, this::list);
    }

    String describe(Setup setup) {
        return Figures.joined(
                messages.name(setup.rules()), Figures.size(setup.board().size()));
    }

    /** A position without a name gets a numbered one. Replacing another can be undone. */
    void save(String typed) {
        Setup setup = current.get();
        disk.run(positions::all, earlier -> {
            String name = typed.isBlank() ? unusedName(earlier) : typed.strip();
            change(() -> positions.save(new SavedPositions.Saved(name, setup)));
            earlier.stream()
                    .filter(other -> other.name().equals(name) && !other.setup().equals(setup))
                    .findFirst()
                    .ifPresent(replaced -> offerBack(messages.get("positionReplaced", name), replaced));
        });
    }

    void open(SavedPositions.Saved position) {
        navigator.replace(new Route.Practice(position.setup()));
    }

    void delete(SavedPositions.Saved position) {
        change(() -> positions.delete(position));
        offerBack(messages.get("positionDeleted", position.name()), position);
    }

    private void offerBack(String remark, SavedPositions.Saved lost) {
        notices.offer(remark, new Action(messages.get("undo"), () -> change(() -> positions.save(lost))));
    }

    private String unusedName(List<SavedPositions.Saved> taken) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> messages.get("positionNumbered", number))
                .filter(name -> taken.stream().noneMatch(other -> other.name().equals(name)))
                .findFirst()
                .orElseThrow();
    }

    private void change(Runnable write) {
        write.run();
        disk.run(positions::all, this::list);
    }

    private void list(List<SavedPositions.Saved> all) {
        saved.set(Optional.of(all));
    }
}
