package dev.tilework.ui.snake;

import dev.tilework.record.Kind;
import dev.tilework.settings.Setting;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.ui.game.Launcher;
import dev.tilework.ui.state.Services;
import java.util.stream.Stream;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The choice of a kind of Snake game. */
public final class NewSnakeViewModel {
    final Services services;
    final ObjectProperty<SnakeOptions.Speed> speed = new SimpleObjectProperty<>(SnakeOptions.CLASSIC.speed());
    final ObjectProperty<SnakeOptions.Edges> edges = new SimpleObjectProperty<>(SnakeOptions.CLASSIC.edges());
    final ObjectProperty<SnakeOptions.Field> field = new SimpleObjectProperty<>(SnakeOptions.CLASSIC.field());
    final LongProperty best = new SimpleLongProperty();

    private final Launcher launcher;

    public NewSnakeViewModel(Services services, Launcher launcher) {
        this.services = services;
        this.launcher = launcher;
        Stream.of(speed, edges, field)
                .forEach(choice -> choice.addListener((observable, before, chosen) -> lookUpBest()));
    }

    void shown() {
        SnakeOptions options = services.preferences().get(Setting.SNAKE);
        speed.set(options.speed());
        edges.set(options.edges());
        field.set(options.field());
        lookUpBest();
    }

    void start() {
        launcher.newSnake(options());
    }

    private SnakeOptions options() {
        return new SnakeOptions(speed.get(), edges.get(), field.get());
    }

    private void lookUpBest() {
        best.set(services.games().records().bestScore(new Kind.Snake(options()), false));
    }
}
