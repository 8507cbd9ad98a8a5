package dev.tilework.ui.game.session;

import dev.tilework.learn.Setup;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.Page;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The position that the practice board was last asked to show. Practice takes no game's slot, and sets no record. */
public final class PracticeSession {
    private final Navigator navigator;
    private final ReadOnlyObjectWrapper<Optional<Request>> request = new ReadOnlyObjectWrapper<>(Optional.empty());
    private long requests;

    /** The number tells one request from the next, since asking again for the same position starts it afresh. */
    public record Request(Setup setup, long number) {}

    public PracticeSession(Navigator navigator) {
        this.navigator = navigator;
    }

    public ReadOnlyObjectProperty<Optional<Request>> request() {
        return request.getReadOnlyProperty();
    }

    public void open(Rules rules, Board board) {
        open(new Setup(rules, board));
    }

    /** Opens a game's position, with the score that it will have if it is played on as a real game. */
    public void open(Game game) {
        open(Setup.of(game));
    }

    public void open(Setup setup) {
        request.set(Optional.of(new Request(setup, ++requests)));
        navigator.open(Page.PRACTICE);
    }
}
