package dev.tilework.ui.snake;

import dev.tilework.snake.SnakeOptions;
import dev.tilework.ui.session.SnakeSession;
import dev.tilework.ui.text.Messages;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The choice of a kind of Snake game. */
public final class NewSnakeViewModel {
    private final SnakeSession session;
    private final Messages messages;
    private final ObjectProperty<SnakeOptions> options = new SimpleObjectProperty<>(SnakeOptions.CLASSIC);
    private final LongProperty best = new SimpleLongProperty();

    public NewSnakeViewModel(SnakeSession session, Messages messages) {
        this.session = session;
        this.messages = messages;
    }

    ObservableValue<SnakeOptions> options() {
        return options;
    }

    ObservableValue<String> speedNote() {
        return messages.bind(() -> messages.about(options.get().speed()), options);
    }

    ObservableValue<String> best() {
        return messages.bind(() -> messages.get("bestIs", messages.number(best.get())), best);
    }

    void choose(SnakeOptions.Speed speed) {
        choose(new SnakeOptions(speed, options.get().edges(), options.get().field()));
    }

    void choose(SnakeOptions.Edges edges) {
        choose(new SnakeOptions(options.get().speed(), edges, options.get().field()));
    }

    void choose(SnakeOptions.Field field) {
        choose(new SnakeOptions(options.get().speed(), options.get().edges(), field));
    }

    private void choose(SnakeOptions chosen) {
        options.set(chosen);
        best.set(session.best(chosen));
    }

    void shown() {
        choose(session.options());
    }

    void start() {
        session.startNew(options.get());
    }
}
