package dev.tilework.ui.shell.navigation;

import dev.tilework.ui.kit.tasks.LatestRequest;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** Where the player is, and the way back from there to the game. No screen is on that way twice. */
public final class Navigator {
    private final List<Route> trail = new ArrayList<>();
    private final ReadOnlyObjectWrapper<Visit> visit;
    private final LatestRequest destination = new LatestRequest();

    /**
     * An arrival at a route.
     *
     * @param returning whether it was reached by going back
     * @param number tells one arrival from the next, since opening a route again starts it afresh
     */
    public record Visit(Route route, boolean returning, long number) {}

    public Navigator(Page game) {
        trail.add(game);
        visit = new ReadOnlyObjectWrapper<>(new Visit(game, false, 0));
    }

    public ObservableValue<Visit> visit() {
        return visit.getReadOnlyProperty();
    }

    public Route route() {
        return visit.get().route();
    }

    /** Returns the game that lies under the other pages. */
    public Route game() {
        return trail.get(0);
    }

    /** Announces a change of page that has to wait for something. Going anywhere else meanwhile calls it off. */
    public LatestRequest.Ticket intend() {
        return destination.next();
    }

    public void open(Route next) {
        destination.cancel();
        if (next instanceof Page && next == route()) {
            return;
        }
        int from = next == Page.PLAY || next == Page.SNAKE ? 0 : trail.indexOf(next);
        if (from >= 0) {
            trail.subList(from, trail.size()).clear();
        }
        trail.removeIf(earlier -> earlier.screen().equals(next.screen()));
        trail.add(next);
        arrive(false);
    }

    /** Opens a route in place of the present one, which going back then passes over. */
    public void replace(Route next) {
        trail.subList(Math.max(1, trail.size() - 1), trail.size()).clear();
        open(next);
    }

    /** Goes back a page; from a game, which has none behind it, to Home. */
    public void back() {
        if (trail.size() == 1) {
            open(Page.HOME);
        } else {
            destination.cancel();
            trail.remove(trail.size() - 1);
            arrive(true);
        }
    }

    private void arrive(boolean returning) {
        visit.set(new Visit(trail.get(trail.size() - 1), returning, visit.get().number() + 1));
    }
}
