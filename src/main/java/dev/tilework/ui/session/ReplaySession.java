package dev.tilework.ui.session;

import dev.tilework.history.GameRecord;
import dev.tilework.storage.Journal;
import dev.tilework.ui.navigation.Navigator;
import dev.tilework.ui.navigation.Page;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The stored game that is being watched or reviewed. Looking at a game never changes its moves. */
public final class ReplaySession {
    private final Navigator navigator;
    private final ReadOnlyObjectWrapper<Request> request;
    private long requests;

    public enum Purpose {
        WATCH,
        REVIEW
    }

    /** The number tells one request from the next, since asking again for the same thing starts it afresh. */
    public record Request(Journal<GameRecord> journal, Purpose purpose, long number) {}

    public ReplaySession(Journal<GameRecord> first, Navigator navigator) {
        this.navigator = navigator;
        request = new ReadOnlyObjectWrapper<>(new Request(first, Purpose.WATCH, requests));
    }

    public ReadOnlyObjectProperty<Request> request() {
        return request.getReadOnlyProperty();
    }

    public void watch(Journal<GameRecord> journal) {
        open(journal, Purpose.WATCH);
    }

    public void review(Journal<GameRecord> journal) {
        open(journal, Purpose.REVIEW);
    }

    private void open(Journal<GameRecord> journal, Purpose purpose) {
        request.set(new Request(journal, purpose, ++requests));
        navigator.open(Page.REVIEW);
    }
}
