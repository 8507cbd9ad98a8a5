package dev.tilework.ui.snake.picker;

import dev.tilework.snake.Mazes;
import dev.tilework.snake.SnakeGame;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.ui.game.session.SnakeSession;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.text.SnakeNames;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.PageModel;
import dev.tilework.ui.snake.field.FieldState;
import java.util.List;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;

/** The games of Snake on offer, with how the player stands in each. */
public final class NewSnakeViewModel implements PageModel {
    private final SnakeSession session;
    private final Navigator navigator;
    private final Messages messages;
    private final Mazes mazes;
    private final IntegerProperty visits = new SimpleIntegerProperty();

    record Offers(Offer brisk, Offer classic, Offer duel, List<Offer> mazes, String mazesCleared) {}

    public NewSnakeViewModel(SnakeSession session, Navigator navigator, Messages messages) {
        this.session = session;
        this.navigator = navigator;
        this.messages = messages;
        mazes = new Mazes(session::best);
    }

    ObservableValue<Offers> offers() {
        return messages.bind(
                () -> new Offers(
                        game(SnakeOptions.BRISK, messages.get("briskAbout"), Poses.brisk()),
                        game(SnakeOptions.CLASSIC, messages.get("classicSnakeAbout"), Poses.classic()),
                        duel(),
                        Mazes.ALL.stream().map(this::maze).toList(),
                        messages.get("mazesCleared", mazes.cleared(), Mazes.ALL.size())),
                visits);
    }

    @Override
    public void shown() {
        visits.set(visits.get() + 1);
    }

    void customise() {
        navigator.open(Page.CUSTOM_SNAKE);
    }

    private Offer game(SnakeOptions kind, String about, FieldState picture) {
        long best = session.best(kind);
        String note = best == 0 ? about : about + "\n" + messages.get("bestIs", messages.number(best));
        return new Offer(
                new SnakeNames(messages).name(kind), note, picture, Offer.Standing.OPEN, () -> session.startNew(kind));
    }

    private Offer duel() {
        return new Offer(
                messages.get("twoPlayers"),
                messages.get("bestOfFive"),
                Poses.duel(),
                Offer.Standing.OPEN,
                () -> navigator.open(Page.SNAKE_DUEL));
    }

    private Offer maze(SnakeOptions maze) {
        if (mazes.isCleared(maze)) {
            return maze(maze, messages.get("cleared"), Offer.Standing.CLEARED);
        }
        int foods = maze.field().plan().foodsToClear().orElseThrow();
        return mazes.isOpen(maze)
                ? maze(maze, mazes.mostEaten(maze) + " / " + foods, Offer.Standing.OPEN)
                : maze(maze, messages.get("locked"), Offer.Standing.LOCKED);
    }

    private Offer maze(SnakeOptions maze, String note, Offer.Standing standing) {
        FieldState picture = FieldState.of(SnakeGame.start(maze, 0));
        return new Offer(messages.name(maze.field()), note, picture, standing, () -> session.startNew(maze));
    }
}
