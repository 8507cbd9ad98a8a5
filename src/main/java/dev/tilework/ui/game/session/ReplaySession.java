package dev.tilework.ui.game.session;

import dev.tilework.history.GameRecord;
import dev.tilework.storage.Journal;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.Page;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The stored game that is being watched or reviewed. Looking at a game never changes its moves. */
public final class ReplaySession {
    private final Navigator navigator;
    private final ReadOnlyObjectWrapper<Request> request;
    private long requests;

    /**
     * What was asked for.
     *
     * @param page the viewer, the review's summary or one of its turning points
     * @param move where to open, counted from 0
     * @param number tells one request from the next, since asking again for the same thing starts it afresh
     */
    public record Request(Journal<GameRecord> journal, Page page, int move, long number) {}

    public ReplaySession(Journal<GameRecord> first, Navigator navigator) {
        this.navigator = navigator;
        request = new ReadOnlyObjectWrapper<>(new Request(first, Page.REPLAY, 0, requests));
    }

    public ReadOnlyObjectProperty<Request> request() {
        return request.getReadOnlyProperty();
    }

    public Journal<GameRecord> journal() {
        return request.get().journal();
    }

    public void watch(Journal<GameRecord> journal) {
        open(journal, Page.REPLAY, 0);
    }

    public void review(Journal<GameRecord> journal) {
        open(journal, Page.REVIEW, 0);
    }

    public void watchFrom(int move) {
        open(journal(), Page.REPLAY, move);
    }

    public void tryTurningPoint(int move) {
        open(journal(), Page.TURNING_POINT, move);
    }

    private void open(Journal<GameRecord> journal, Page page, int move) {
        request.set(new Request(journal, page, move, ++requests));
        navigator.open(page);
    }
}
