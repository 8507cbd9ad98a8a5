package dev.tilework.ui.snake.picker;

import dev.tilework.snake.SnakeOptions;
import dev.tilework.ui.game.session.SnakeSession;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.PageModel;
import java.util.List;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The choice of any speed, edges and size for an open field. */
public final class CustomSnakeViewModel implements PageModel {
    static final List<SnakeOptions.Field> FIELDS = List.of(SnakeOptions.Field.FULL, SnakeOptions.Field.SMALL);

    private final SnakeSession session;
    private final Messages messages;
    private final ObjectProperty<SnakeOptions> options = new SimpleObjectProperty<>(SnakeOptions.CLASSIC);
    private final LongProperty best = new SimpleLongProperty();

    public CustomSnakeViewModel(SnakeSession session, Messages messages) {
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

    @Override
    public void shown() {
        choose(FIELDS.contains(session.options().field()) ? session.options() : options.get());
    }

    void start() {
        session.startNew(options.get());
    }
}
