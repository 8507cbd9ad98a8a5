package dev.tilework.ui.game.session;

import dev.tilework.history.SnakeRecord;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.Page;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The game of Snake that is being watched. Watching stores nothing, so a game from elsewhere sets no best. */
public final class SnakeReplaySession {
    private final Navigator navigator;
    private final ReadOnlyObjectWrapper<Optional<SnakeRecord>> watched = new ReadOnlyObjectWrapper<>(Optional.empty());

    public SnakeReplaySession(Navigator navigator) {
        this.navigator = navigator;
    }

    public ReadOnlyObjectProperty<Optional<SnakeRecord>> watched() {
        return watched.getReadOnlyProperty();
    }

    /** Asking again for the same game starts it afresh. */
    public void watch(SnakeRecord record) {
        watched.set(Optional.empty());
        watched.set(Optional.of(record));
        navigator.open(Page.SNAKE_REPLAY);
    }
}
