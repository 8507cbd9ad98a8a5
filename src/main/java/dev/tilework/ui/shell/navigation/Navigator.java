package dev.tilework.ui.shell.navigation;

import dev.tilework.ui.kit.tasks.LatestRequest;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Which page is shown, and the way back from it to the game. */
public final class Navigator {
    private final List<Page> trail = new ArrayList<>(List.of(Page.PLAY));
    private final ReadOnlyObjectWrapper<Page> page = new ReadOnlyObjectWrapper<>(Page.PLAY);
    private final LatestRequest destination = new LatestRequest();
    private Page previous = Page.PLAY;

    public ReadOnlyObjectProperty<Page> page() {
        return page.getReadOnlyProperty();
    }

    /** Returns the game that lies under the other pages. */
    public Page game() {
        return trail.get(0);
    }

    /** Returns the page that was shown before this one. */
    public Page previous() {
        return previous;
    }

    /** Announces a change of page that has to wait for something. Going anywhere else meanwhile calls it off. */
    public LatestRequest.Ticket intend() {
        return destination.next();
    }

    public void open(Page next) {
        destination.cancel();
        int from = next.isGame() ? 0 : trail.indexOf(next);
        if (from >= 0) {
            trail.subList(from, trail.size()).clear();
        }
        trail.add(next);
        previous = page.get();
        page.set(next);
    }

    /** Goes back a page; from a game, which has none behind it, to the menu. */
    public void back() {
        open(trail.size() == 1 ? Page.HOME : trail.get(trail.size() - 2));
    }
}
